//! What `p4` keeps on disk.
