//! Our own server on loopback: each of its limits, its pages, and its end.

mod harness;
mod limits;
mod pages;
