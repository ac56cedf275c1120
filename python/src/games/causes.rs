//! The array of a step's causes: a string for each game that ended, and `None` for the others.

use numpy::{PyArray1, PyArrayMethods, dtype};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyString;

use crate::step::Cause;

type Objects<'py> = Bound<'py, PyArray1<Py<PyAny>>>;

pub fn array<'py>(
    py: Python<'py>,
    causes: &[(usize, Cause)],
    count: usize,
) -> PyResult<Objects<'py>> {
    // NumPy fills an array with `None` far quicker than calls from here would.
    static EMPTY: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let empty = EMPTY.import(py, "numpy", "empty")?;
    let array: Objects = empty.call1((count, dtype::<Py<PyAny>>(py)))?.cast_into()?;
    let mut writable = array.readwrite();
    // Games that ended in the same way share one string.
    let mut names: Vec<(Cause, Bound<PyString>)> = Vec::new();
    let places = writable.as_slice_mut()?;
    for &(index, cause) in causes {
        let known = names.iter().position(|(named, _)| *named == cause).unwrap_or_else(|| {
            names.push((cause, PyString::new(py, cause.name())));
            names.len() - 1
        });
        places[index] = names[known].1.clone().into_any().unbind();
    }
    Ok(array)
}
