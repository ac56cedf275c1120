//! The library, through its requests, over stores in memory.

mod games;
mod importing;
mod model;
mod moving_in;
mod samples;
mod shared_store;
mod waiting;
