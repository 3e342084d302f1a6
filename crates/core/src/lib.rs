//! Exact Bayesian decision theory: posteriors, risks, regions and error rates.
