//! The WebAssembly boundary: conversion only.

#[cfg(feature = "data")]
mod data;
#[cfg(feature = "api")]
mod lesson;
#[cfg(feature = "live")]
mod live;
