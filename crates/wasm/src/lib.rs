//! The WebAssembly boundary: conversion only.

#[cfg(feature = "api")]
mod api;
#[cfg(any(feature = "live", feature = "api"))]
mod clock;
pub mod convert;
#[cfg(feature = "data")]
mod data;
#[cfg(any(feature = "live", feature = "api"))]
mod document;
#[cfg(feature = "api")]
mod lesson;
#[cfg(any(feature = "links", feature = "api"))]
mod links;
#[cfg(feature = "live")]
mod live;
#[cfg(any(feature = "live", feature = "api"))]
mod reuse;
#[cfg(all(feature = "live", target_family = "wasm"))]
mod slim;
#[cfg(feature = "api")]
mod workbench;
