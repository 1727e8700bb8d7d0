//! Two functions that shading needs everywhere, in `f32`.

/// A share from 0 to 1, as a texture or a vertex stores it.
pub fn to_unorm8(share: f32) -> u8 {
    (share * 255.0 + 0.5) as u8
}

pub fn smoothstep(from: f32, to: f32, value: f32) -> f32 {
    let t = ((value - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}
