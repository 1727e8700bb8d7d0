//! Writes a table of whole numbers as its differences from what the tables before it foretold.
//! Flight is smooth, so most of those are zero or small, and compress well.

/// A key, and its values.
pub(super) type Row<const N: usize> = (u32, [i64; N]);

/// Both ends keep one, in step. The first `MOVING` columns are expected to change as they did
/// last time, and the rest to stay as they are.
pub(super) struct Table<const N: usize, const MOVING: usize> {
    /// In order of key: the last row, and what is expected of the next.
    rows: Vec<(Row<N>, [i64; N])>,
}

impl<const N: usize, const MOVING: usize> Default for Table<N, MOVING> {
    fn default() -> Self {
        Table { rows: Vec::new() }
    }
}

impl<const N: usize, const MOVING: usize> Table<N, MOVING> {
    fn known(&self, key: u32) -> Option<&(Row<N>, [i64; N])> {
        Some(&self.rows[self.rows.binary_search_by_key(&key, |(row, _)| row.0).ok()?])
    }

    fn expected(&self, key: u32) -> [i64; N] {
        self.known(key).map_or([0; N], |&(_, expected)| expected)
    }

    fn learn(&mut self, rows: &[Row<N>]) {
        let foretell = |&(key, values): &Row<N>| {
            let mut next = values;
            if let Some(((_, before), _)) = self.known(key) {
                for (next, before) in next.iter_mut().zip(before).take(MOVING) {
                    *next = next.wrapping_add(next.wrapping_sub(*before));
                }
            }
            ((key, values), next)
        };
        self.rows = rows.iter().map(foretell).collect();
    }

    /// The keys must rise.
    pub fn write(&mut self, rows: &[Row<N>], out: &mut Vec<u8>) {
        put(rows.len() as u64, out);
        let mut least_key = 0;
        for &(key, values) in rows {
            let expected = self.expected(key);
            let errors: [i64; N] = std::array::from_fn(|at| values[at].wrapping_sub(expected[at]));
            put((key - std::mem::replace(&mut least_key, key + 1)).into(), out);
            put((0..).zip(errors).map(|(bit, error)| u64::from(error != 0) << bit).sum(), out);
            for error in errors.into_iter().filter(|&error| error != 0) {
                put((error << 1 ^ error >> 63) as u64, out);
            }
        }
        self.learn(rows);
    }

    /// `None` unless there are at most `most` rows, and every key is below `keys`.
    pub fn read(&mut self, bytes: &mut &[u8], most: usize, keys: u32) -> Option<Vec<Row<N>>> {
        let count = take(bytes).filter(|&count| count <= most as u64)?;
        let (mut rows, mut least_key) = (Vec::new(), 0u64);
        for _ in 0..count {
            let key = least_key.checked_add(take(bytes)?).filter(|&key| key < keys.into())?;
            let wrong = take(bytes).filter(|wrong| wrong >> N == 0)?;
            let mut values = self.expected(key as u32);
            for (_, value) in (0..).zip(&mut values).filter(|(bit, _)| wrong >> bit & 1 == 1) {
                let folded = take(bytes)?;
                *value = value.wrapping_add((folded >> 1) as i64 ^ -((folded & 1) as i64));
            }
            rows.push((key as u32, values));
            least_key = key + 1;
        }
        self.learn(&rows);
        Some(rows)
    }
}

/// As LEB128.
pub(super) fn put(mut number: u64, out: &mut Vec<u8>) {
    while number >= 0x80 {
        out.push(number as u8 | 0x80);
        number >>= 7;
    }
    out.push(number as u8);
}

pub(super) fn take(bytes: &mut &[u8]) -> Option<u64> {
    let mut number = 0;
    for shift in (0..64).step_by(7) {
        let byte = *bytes.split_off_first()?;
        number |= u64::from(byte & 0x7f) << shift;
        if byte < 0x80 {
            return Some(number);
        }
    }
    None
}
