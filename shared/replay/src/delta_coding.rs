//! Delta coding for a series of tables of integers. Each value is stored as its difference from a
//! prediction that is made from the earlier tables. Flight is smooth, so most differences are zero
//! or small, and compress well.
//!
//! A table is stored as its number of rows. Each row follows as the number of keys skipped, a mask
//! of the columns that differ from their prediction, and those differences.

use crate::varint;

#[derive(Clone, Copy)]
pub(crate) struct Row<const N: usize> {
    /// Identifies the row from one table to the next.
    pub key: u32,
    pub values: [i64; N],
}

/// For tables of `N` columns. The first `MOVING` columns are predicted to change as they did last
/// time, and the rest to stay the same. The writer and the reader each keep a coder, in step.
#[derive(Default)]
pub(crate) struct DeltaCoder<const N: usize, const MOVING: usize> {
    /// One entry for each row of the previous table, in order of key.
    history: Vec<RowHistory<N>>,
}

struct RowHistory<const N: usize> {
    previous: Row<N>,
    predicted: [i64; N],
}

impl<const N: usize, const MOVING: usize> DeltaCoder<N, MOVING> {
    /// The keys must be in ascending order.
    pub fn write(&mut self, rows: &[Row<N>], out: &mut Vec<u8>) {
        varint::write(rows.len() as u64, out);
        let mut next_key = 0;
        for &Row { key, values } in rows {
            varint::write((key - next_key).into(), out);
            next_key = key + 1;

            let predicted = self.predict(key);
            let deltas: [i64; N] =
                std::array::from_fn(|column| values[column].wrapping_sub(predicted[column]));
            let mask = (0..).zip(deltas).map(|(bit, delta)| u64::from(delta != 0) << bit).sum();
            varint::write(mask, out);
            for delta in deltas.into_iter().filter(|&delta| delta != 0) {
                varint::write_signed(delta, out);
            }
        }
        self.remember(rows);
    }

    /// `None` if the table is damaged, has more than `max_rows`, or has a key of `key_count` or more.
    pub fn read(
        &mut self,
        bytes: &mut &[u8],
        max_rows: usize,
        key_count: u32,
    ) -> Option<Vec<Row<N>>> {
        let row_count = varint::read(bytes).filter(|&count| count <= max_rows as u64)?;
        let mut rows = Vec::new();
        let mut next_key = 0u64;
        for _ in 0..row_count {
            let skipped = varint::read(bytes)?;
            let key = next_key.checked_add(skipped).filter(|&key| key < key_count.into())?;
            next_key = key + 1;

            let mask = varint::read(bytes).filter(|mask| mask >> N == 0)?;
            let mut values = self.predict(key as u32);
            for (column, value) in values.iter_mut().enumerate() {
                if mask >> column & 1 == 1 {
                    *value = value.wrapping_add(varint::read_signed(bytes)?);
                }
            }
            rows.push(Row { key: key as u32, values });
        }
        self.remember(&rows);
        Some(rows)
    }

    /// All zeroes for a key that the previous table lacks.
    fn predict(&self, key: u32) -> [i64; N] {
        self.history_of(key).map_or([0; N], |history| history.predicted)
    }

    fn history_of(&self, key: u32) -> Option<&RowHistory<N>> {
        let index = self.history.binary_search_by_key(&key, |history| history.previous.key).ok()?;
        Some(&self.history[index])
    }

    /// Makes `rows` the previous table.
    fn remember(&mut self, rows: &[Row<N>]) {
        let with_prediction =
            |row: &Row<N>| RowHistory { previous: *row, predicted: self.extrapolate(row) };
        self.history = rows.iter().map(with_prediction).collect();
    }

    /// The values that are predicted to follow `row`.
    fn extrapolate(&self, row: &Row<N>) -> [i64; N] {
        let mut predicted = row.values;
        if let Some(history) = self.history_of(row.key) {
            for (value, before) in predicted.iter_mut().zip(&history.previous.values).take(MOVING) {
                let change = value.wrapping_sub(*before);
                *value = value.wrapping_add(change);
            }
        }
        predicted
    }
}
