//! Small `f32` helpers for shading.

/// Quantises a value from 0 to 1 to the byte that a texture or a vertex stores.
pub fn to_unorm8(share: f32) -> u8 {
    (share * 255.0 + 0.5) as u8
}

/// Eases from 0 at `from` to 1 at `to`. `from` may be the larger, for a fade out.
pub fn smoothstep(from: f32, to: f32, value: f32) -> f32 {
    let t = ((value - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// Splits a hash into eight random numbers from 0 to 1.
pub fn random_fractions(bits: u64) -> [f32; 8] {
    bits.to_le_bytes().map(|byte| f32::from(byte) / 256.0)
}
