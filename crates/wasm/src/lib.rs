//! The WebAssembly boundary: conversion only.
