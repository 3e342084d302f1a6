//! The WebAssembly boundary: conversion only.

pub mod convert;
#[cfg(feature = "data")]
mod data;
#[cfg(feature = "api")]
mod lesson;
#[cfg(feature = "live")]
mod live;
