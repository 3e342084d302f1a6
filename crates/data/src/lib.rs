//! Tables in, labelled samples and fitted scenarios out.
