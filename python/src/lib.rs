//! The native half of `tanchishe_gym`.

mod batch;
mod battlesnake;
mod config;
mod episode;
mod games;
mod guest;
mod kernel;
mod marks;
mod observation;
mod planes;
mod step;
mod threads;
mod window;

use pyo3::prelude::*;

#[pymodule]
fn _native(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(config::rule_options, module)?)?;
    module.add_class::<battlesnake::BattlesnakeGames>()?;
    module.add_class::<battlesnake::BattlesnakePosition>()?;
    module.add_class::<games::Games>()?;
    module.add_class::<games::State>()?;
    module.add_class::<guest::Guest>()
}
