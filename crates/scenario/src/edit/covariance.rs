//! Covariances, which stay symmetric and honour `display.lock`. The lock binds the classes, not their `truth`.

use bayes_text::Fault;

use super::{draft::Draft, no_such_field};
use crate::{Json, Lock, check::Field};

type Rows = Vec<Vec<f64>>;

fn matrix(size: usize, entry: &dyn Fn(usize, usize) -> f64) -> Rows {
    (0..size).map(|row| (0..size).map(|column| entry(row, column)).collect()).collect()
}

/// σ²I.
pub fn spherical(size: usize, variance: f64) -> Rows {
    matrix(size, &|row, column| if row == column { variance } else { 0.0 })
}

/// The mean of the diagonal, exact if its entries are equal.
fn mean_variance(cov: &[Vec<f64>]) -> f64 {
    let diagonal = |index: usize| cov.get(index).and_then(|row| row.get(index)).copied().unwrap_or(0.0);
    diagonal(0) + (0..cov.len()).map(|index| (diagonal(index) - diagonal(0)) / cov.len() as f64).sum::<f64>()
}

impl Draft {
    fn lock(&self, path: &str) -> Lock {
        if path.starts_with("classes") { Lock::of(self.json.at("display")) } else { Lock::Free }
    }

    /// Writes the covariance of the Gaussian at `path`.
    pub(super) fn write_covariance(&mut self, path: &str, cov: &[Vec<f64>]) -> Result<(), Fault> {
        let shared = match self.lock(path) {
            Lock::Free => return self.write(&[path, ".cov"].concat(), Json::rows(cov)),
            Lock::Shared => Json::rows(cov),
            Lock::Spherical => Json::rows(&spherical(cov.len(), mean_variance(cov))),
        };
        self.change_leaves("classes", &|leaf| {
            if leaf.get("cov").is_some() {
                leaf.set("cov", shared.clone());
            }
        });
        Ok(())
    }

    /// Writes one entry of the covariance of the Gaussian at `path`, and its mirror image.
    pub(super) fn write_cell(&mut self, path: &str, [row, column]: [usize; 2], value: f64) -> Result<(), Fault> {
        let mut cov = Field::root(self.json.at(path), path).key("cov").rows()?;
        if row.max(column) >= cov.len() || cov.iter().any(|entries| entries.len() != cov.len()) {
            return Err(no_such_field(path));
        }
        if row == column && self.lock(path) == Lock::Spherical {
            cov = spherical(cov.len(), value);
        }
        (cov[row][column], cov[column][row]) = (value, value);
        self.write_covariance(path, &cov)
    }

    /// A new lock starts from the mean of the covariances.
    pub(super) fn choose_lock(&mut self, option: &str) -> Result<(), Fault> {
        self.write("display.lock", option.into())?;
        let model = self.base.model().clone();
        let covs: Vec<_> =
            model.likelihoods().iter().flat_map(|class| class.gaussians()).map(|(_, g)| g.cov()).collect();
        let Some(first) = covs.first().filter(|_| self.lock("classes") != Lock::Free) else { return Ok(()) };
        let mean = matrix(model.space().width(), &|row, column| {
            let start = first[(row, column)];
            start + covs.iter().map(|cov| (cov[(row, column)] - start) / covs.len() as f64).sum::<f64>()
        });
        self.write_covariance("classes", &mean)
    }
}
