//! A zero-sum matrix game that gains columns one at a time.

use super::dot;
use super::matrix::Matrix;

/// One player mixes columns to make the largest row least; the other mixes rows.
///
/// With positive payoffs A this is the programme "maximise Σx subject to Ax ≤ 1", solved by the revised simplex
/// method from the previous basis, so that a new column costs only a few pivots.
pub struct Game {
    /// A slack column for each row, then the payoff columns.
    columns: Vec<Vec<f64>>,
    basis: Vec<usize>,
}

pub struct Solution {
    /// The largest row of the best mix.
    pub value: f64,
    /// The columns in that mix, by the order in which they were added, with their chances.
    pub mix: Vec<(usize, f64)>,
    /// The opponent's best mix of rows.
    pub rows: Vec<f64>,
}

impl Game {
    pub fn new(row_count: usize) -> Self {
        let slack = |row| (0..row_count).map(|other| f64::from(other == row)).collect();
        Self { columns: (0..row_count).map(slack).collect(), basis: (0..row_count).collect() }
    }

    /// Adds a column of payoffs between 1 and 2.
    pub fn add(&mut self, payoffs: Vec<f64>) {
        self.columns.push(payoffs);
    }

    /// `None` without a column, or where rounding has made the basis singular.
    pub fn solve(&mut self) -> Option<Solution> {
        let size = self.basis.len();
        let gain = |column: usize| f64::from(column >= size);
        let mut pivots_left = 50 * size;
        loop {
            let transposed = Matrix::from_fn(size, |at, row| self.columns[self.basis[at]][row]);
            let prices = transposed.solve(&self.basis.iter().map(|&column| gain(column)).collect::<Vec<_>>())?;
            let basis = transposed.transposed();
            let amounts = basis.solve(&vec![1.0; size])?;
            let mut entering = (1e-13, None);
            for (at, column) in self.columns.iter().enumerate() {
                let profit = gain(at) - dot(&prices, column);
                if profit > entering.0 && !self.basis.contains(&at) {
                    entering = (profit, Some(at));
                }
            }
            let Some(entering) = entering.1.filter(|_| pivots_left > 0) else {
                return self.solution(&amounts, &prices);
            };
            let direction = basis.solve(&self.columns[entering])?;
            // The small allowance breaks ties toward the largest pivot.
            let room = |at: usize| (amounts[at].max(0.0) + 1e-15) / direction[at];
            let limiting = (0..size).filter(|&at| direction[at] > 1e-10);
            self.basis[limiting.reduce(|a, b| if room(b) < room(a) { b } else { a })?] = entering;
            pivots_left -= 1;
        }
    }

    fn solution(&self, amounts: &[f64], prices: &[f64]) -> Option<Solution> {
        let size = self.basis.len();
        let used = (0..size).filter(|&at| self.basis[at] >= size && amounts[at] > 1e-12);
        let total: f64 = used.clone().map(|at| amounts[at]).sum();
        let mix: Vec<_> = used.map(|at| (self.basis[at] - size, amounts[at] / total)).collect();
        let payoff = |row: usize| mix.iter().map(|&(column, chance)| chance * self.columns[size + column][row]).sum();
        let value = (0..size).map(payoff).fold(0.0, f64::max);
        let price_total: f64 = prices.iter().map(|price| price.max(0.0)).sum();
        let rows = prices.iter().map(|price| price.max(0.0) / price_total).collect();
        (total > 0.0).then_some(Solution { value, mix, rows })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rock_paper_scissors_is_played_evenly() {
        let mut game = Game::new(3);
        for column in [[1.5, 2.0, 1.0], [1.0, 1.5, 2.0], [2.0, 1.0, 1.5]] {
            game.add(column.to_vec());
        }
        let solution = game.solve().unwrap();
        assert!((solution.value - 1.5).abs() < 1e-14);
        let chances = solution.mix.iter().map(|part| part.1).chain(solution.rows);
        assert_eq!(chances.filter(|chance| (chance - 1.0 / 3.0).abs() < 1e-14).count(), 6);
    }
}
