//! Runs the app away from the thread that draws, since it may wait for a lock or a disk.

use p4_app::App;

use super::{Request, Stage, Update};

/// Gives `request` to the app, and publishes the view before and after the disk
/// is written.
pub fn serve(app: &mut App, request: Request, mut publish: impl FnMut(Update)) {
    match request {
        Request::Handle(event) => app.handle(event),
        Request::Conclude(conclusion) => app.conclude(*conclusion),
        Request::Settle => {}
    }
    publish(update(app, Stage::Answered));
    app.settle();
    publish(update(app, Stage::Settled));
}

/// The app as it is now.
fn update(app: &mut App, stage: Stage) -> Update {
    Update {
        stage,
        view: app.view(),
        notes: app.take_notes(),
    }
}
