//! The search: can the side to move reach a number of points?

use alloc::vec::Vec;
use core::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::{
    book::Book,
    children::Children,
    claims::Claims,
    doubt::Role,
    follow_up,
    network::{self, Attempt, Trainer},
    node::Node,
    ordering::{Guide, Heuristics, Memory},
    outlook::Outlook,
    patterns::Patterns,
    table::{Slot, TranspositionTable},
    weights::Weights,
};
use crate::connect_four::bitboard::{Bits, MAX_WIDTH, Masks};
use crate::shared::kernel::{Kernel, Work};

/// Nodes with at most this many plies to their horizon go in the thread's own small table.
/// They are cheaper to search again than to fetch from main memory.
const SHALLOW_PLIES: i32 = 17;
/// Threads share out the moves of nodes with more plies than this to their horizon.
/// Smaller ones are done sooner than two cores can agree on them.
const SHARED_PLIES: i32 = SHALLOW_PLIES + 7;
/// How many nodes pass between two looks at whether to halt.
const POLL_NODES: u64 = 256;

/// The search was told to halt, or overtaken by another thread, and has no answer.
#[derive(Debug)]
pub(super) struct Halted;

/// What all the threads of a search share.
#[derive(Clone, Copy)]
pub(super) struct Context<'a, B: Bits> {
    pub(super) masks: Masks<B>,
    /// What is known of the deep nodes.
    pub(super) table: &'a TranspositionTable,
    /// What is known of the opening.
    pub(super) book: Book,
    pub(super) weights: &'a Weights,
    /// Hears of the nodes that the network orders, while it is being fitted.
    pub(super) trainer: Option<Trainer>,
    /// The instructions that [`Search::branch`] runs with.
    pub(super) kernel: Kernel,
    /// How many nodes the engine has expanded.
    pub(super) nodes: &'a AtomicU64,
    /// The nodes that some thread is working on, when there are several threads.
    pub(super) claims: Option<&'a Claims>,
}

/// What one thread keeps from search to search.
#[repr(align(128))] // So that two threads' states share no cache line.
pub(super) struct ThreadState {
    /// What is known of the shallow nodes. It fits in the processor's cache.
    pub(super) table: TranspositionTable,
    pub(super) heuristics: Heuristics,
}

/// One thread's search.
pub(super) struct Search<'a, B: Bits> {
    context: Context<'a, B>,
    /// The thread's own table.
    shallow: &'a TranspositionTable,
    heuristics: &'a mut Heuristics,
    /// Called every [`POLL_NODES`] nodes; `true` halts the search.
    halt: &'a mut dyn FnMut() -> bool,
    nodes: u64,
    /// The slots and targets of the nodes in progress that another thread may settle first.
    path: Vec<(Slot<'a>, i32)>,
    /// Room for what the network sees, which is too large for the stack of every node.
    outlook: Outlook,
}

/// A call of [`Search::branch`], for a kernel to make.
struct Branch<'s, 'a, B: Bits>(&'s mut Search<'a, B>, &'s Node<B>);

impl<B: Bits> Work for Branch<'_, '_, B> {
    type Output = Result<i32, Halted>;

    #[inline(always)]
    fn run<const LANES: usize>(self, prefetch: impl Fn(*const u8)) -> Self::Output {
        self.0.branch::<LANES>(self.1, prefetch)
    }
}

impl<'a, B: Bits> Search<'a, B> {
    /// Runs [`null_window`](Self::null_window) on this thread, and adds its nodes to the count of `context`.
    pub(super) fn run(
        context: Context<'a, B>,
        state: &'a mut ThreadState,
        node: Node<B>,
        halt: &'a mut dyn FnMut() -> bool,
    ) -> Result<i32, Halted> {
        let (shallow, heuristics) = (&state.table, &mut state.heuristics);
        let mut search = Self {
            context,
            shallow,
            heuristics,
            halt,
            nodes: 0,
            path: Vec::new(),
            outlook: Outlook::new(),
        };
        let answer = search.answer(node);
        context.nodes.fetch_add(search.nodes % POLL_NODES, Relaxed);
        answer
    }

    /// One copy of [`null_window`](Self::null_window), for the callers outside the inner loop.
    #[inline(never)]
    fn answer(&mut self, node: Node<B>) -> Result<i32, Halted> {
        self.null_window(node)
    }

    /// Answers `node` with a bound: if it reaches the target, the points are at least that;
    /// if not, they are at most that.
    ///
    /// Forced moves are played straight through, with no table and no ordering.
    #[inline(always)]
    fn null_window(&mut self, mut node: Node<B>) -> Result<i32, Halted> {
        let masks = &self.context.masks;
        let mut sign = 1;
        let points = loop {
            let position = &node.position;
            let moves = position.safe_moves(masks);
            // With a safe move and no winning one, neither side wins with their next move.
            let (least, most) = (position.loss_next() + 1, position.win_now() - 1);
            if !moves.any() {
                break position.loss_next();
            } else if position.free <= 2 {
                break 0;
            } else if least >= node.target {
                break least;
            } else if most < node.target {
                break most;
            } else if let Some(points) = self.context.book.points(masks, position) {
                break points;
            } else if moves.several() {
                break self.context.kernel.run_large(Branch(self, &node))?;
            }
            let child = position.play(masks, moves);
            let floor = -follow_up::ceiling(masks, &child);
            if floor >= node.target {
                break floor;
            } else if let Some(deadline) = node.deadline(masks)
                && deadline.is_missed(masks, &child)
            {
                break node.target;
            }
            (node, sign) = (node.child(child, moves, B::Key::NONE), -sign);
        };
        Ok(sign * points)
    }

    /// [`null_window`](Self::null_window) for a node with several safe moves. Cheap proofs come first.
    #[inline(always)]
    fn branch<const LANES: usize>(
        &mut self,
        node: &Node<B>,
        prefetch: impl Fn(*const u8),
    ) -> Result<i32, Halted> {
        let (masks, position, target) = (&self.context.masks, &node.position, node.target);
        let key = if node.key.any() {
            node.key
        } else {
            position.key(masks)
        };
        let slot = self.table(node.horizon()).slot(key);
        if let Some(bound) = slot.load().settle(target) {
            return Ok(bound);
        }

        let start = self.nodes;
        self.nodes += 1;
        if self.nodes.is_multiple_of(POLL_NODES) {
            self.context.nodes.fetch_add(POLL_NODES, Relaxed);
            let settled = |&(slot, target): &(Slot<'_>, i32)| slot.load().settle(target).is_some();
            if (self.halt)() || self.path.iter().any(settled) {
                return Err(Halted);
            }
        }

        let mut children = Children::<B, LANES>::new(position.safe_moves(masks));
        let floor = children.play(masks, position);
        if floor >= target {
            return Ok(floor);
        } else if target > 0 && target == position.win_now() - 1 {
            // Only a move that leaves no safe answer wins that soon, and there is none.
            return Ok(target - 1);
        }
        if !node.doubt.is_strong()
            && let Some(deadline) = node.deadline(masks)
            && children.any_outlasts(masks, position, &deadline)
        {
            return Ok(target);
        }

        children.identify(masks, position);
        let table = self.table(node.horizon() - 1);
        let mut slots = [slot; MAX_WIDTH];
        let slots = &mut slots[..children.count];
        for (slot, &key) in slots.iter_mut().zip(&children.keys) {
            *slot = table.slot(key);
            prefetch(slot.address());
        }
        // Ranking the moves fills the wait for memory.
        let patterns = self.rank(node, &mut children);
        let (floor, ceiling) = children.drop_known_failures(slots, target);
        if floor >= target {
            return Ok(floor);
        }
        if patterns.is_some() && self.context.trainer.is_some() {
            self.call_trainer(node, children.count, &|lane| children.node(node, lane));
        }

        let best = self.try_moves(node, slot, &mut children, ceiling)?;
        slot.store(target, best, self.nodes - start);
        if let Some(patterns) = &patterns {
            let scores = &mut self.heuristics.scores;
            scores.learn(node, &children, patterns, best);
        }
        Ok(best)
    }

    /// Ranks the `children` of `node`. It gives their patterns if it asked the network.
    #[inline(always)]
    fn rank<const LANES: usize>(
        &mut self,
        node: &Node<B>,
        children: &mut Children<B, LANES>,
    ) -> Option<Patterns> {
        let (masks, position) = (&self.context.masks, &node.position);
        let memory = Memory::new(self.heuristics, position.free, node.last, &children.cells);
        if !node.deserves_network() {
            let weights = self.context.weights;
            let row = weights.merit_row(position.free, node.target, node.horizon());
            children.rank(masks, position, &Guide::new(masks, position, row, &memory));
            return None;
        }
        let (patterns, outlook) = (children.patterns(masks, node), &mut self.outlook);
        children.describe(masks, position, &memory, outlook);
        outlook.describe_node(masks.size, node);
        let kind = network::kind(position.free, node.target);
        for lane in children.open.clone() {
            let learnt = self.heuristics.scores.merit(&patterns, lane);
            children.set_merit(lane, network::merit(kind, outlook, lane) + learnt);
        }
        Some(patterns)
    }

    /// Shows the trainer the `node` that the network has just ranked. It has `count` moves, and
    /// `child` gives the node after each.
    #[cold]
    fn call_trainer(&mut self, node: &Node<B>, count: usize, child: &dyn Fn(usize) -> Node<B>) {
        // Taken, so that the trainer is not called again from its own searches.
        let Some(trainer) = self.context.trainer.take() else {
            return;
        };
        let kind = network::kind(node.position.free, node.target);
        trainer(
            kind,
            node.horizon(),
            &self.outlook.inputs(count),
            &mut |lane| {
                let (start, child) = (self.nodes, child(lane));
                let reaches = -self.answer(child).ok()? >= node.target;
                Some(Attempt {
                    reaches,
                    nodes: self.nodes - start,
                })
            },
        );
        self.context.trainer = Some(trainer);
    }

    /// Searches the moves in turn until one reaches the target, and gives the best bound found.
    /// `best` is that of the moves that were dropped.
    #[inline(always)]
    fn try_moves<const LANES: usize>(
        &mut self,
        node: &Node<B>,
        slot: Slot<'a>,
        children: &mut Children<B, LANES>,
        mut best: i32,
    ) -> Result<i32, Halted> {
        let claims = self
            .context
            .claims
            .filter(|_| node.horizon() > SHARED_PLIES);
        if let Some(claims) = claims {
            children.promote(|key| claims.role(key) == Some(Role::Hope));
        }
        let (mut doubt, mut postponed) = (node.doubt, B::NONE);
        while let Some(lane) = children.take_best() {
            let (cell, key) = (children.cells[lane], children.keys[lane]);
            let taken = claims.is_some_and(|claims| claims.role(key) == Some(Role::Chore));
            if taken && !(postponed & cell).any() {
                (doubt, postponed) = (doubt.after_chore(), postponed | cell);
                children.postpone(lane);
                continue;
            }
            let _claim = claims.and_then(|claims| claims.claim(key, doubt.role()));
            let child = children.node(&Node { doubt, ..*node }, lane);
            if claims.is_some() {
                self.path.push((slot, node.target));
            }
            let answer = self.null_window(child);
            if claims.is_some() {
                self.path.pop();
            }
            best = answer.as_ref().map_or(best, |points| best.max(-points));
            if best >= node.target {
                self.heuristics.success(node.position.free, node.last, cell);
                break;
            }
            // Another thread may have settled the node meanwhile, and so cut the child short.
            if let Some(bound) = claims.and_then(|_| slot.load().settle(node.target)) {
                return Ok(bound);
            }
            answer?;
            self.heuristics.failure(node.position.free, cell);
            doubt = doubt.after_failure();
        }
        Ok(best)
    }

    /// The table for nodes with this [horizon](Node::horizon).
    #[inline(always)]
    fn table(&self, horizon: i32) -> &'a TranspositionTable {
        if horizon > SHALLOW_PLIES {
            self.context.table
        } else {
            self.shallow
        }
    }
}
