// The prefix of every scene shader: the frame's uniforms, shared textures, sky colour and haze.
//
// Positions are in metres from the eye, so nothing loses precision far from the origin. Shaders
// work in linear light and write it encoded (see `encode`); values above 1 are what blooms.
// A software rasteriser runs both sides of every branch, so variants are `override` constants.

struct Frame {
    clip_from_world: mat4x4f,
    // xz: the eye, wrapped to where every texture repeats. y: its height. w: seconds, wrapped.
    eye: vec4f,
    // w: how bright the sun's disc is.
    to_sun: vec4f,
    sun: vec4f,
    ambient: vec4f,
    // w: how bright the stars are.
    zenith: vec4f,
    // w: cloud cover.
    horizon: vec4f,
    halo: vec4f,
    // x: haze per metre. y: 1 / the view distance. z: ground contrast. w: 1 / tree distance.
    air: vec4f,
}

@group(0) @binding(0) var<uniform> frame: Frame;
@group(0) @binding(1) var repeating: sampler;
@group(0) @binding(2) var clamped: sampler;
// r: fine ground grain. g: coarse ground grain. ba: the slope of waves.
@group(0) @binding(3) var grain: texture_2d<f32>;
// r: cloud density. g: the same, a step towards the sun. b: broad blotches.
@group(0) @binding(4) var billows: texture_2d<f32>;
// Four by four cells. rg: the normal. b: shade. a: coverage.
@group(0) @binding(5) var atlas: texture_2d<f32>;

// Rolls bright light off below 1, so that sky and snow never bloom, and applies a gamma of 2.
fn encode(light: vec3f) -> vec3f {
    let over = max(light - 0.7, vec3f(0.0));
    return sqrt(max(light - over + over * 0.3 / (0.3 + over), vec3f(0.0)));
}

// The clear sky. Haze takes its colour from here too, so the two meet exactly.
fn sky_light(ray: vec3f) -> vec3f {
    let low = 1.0 - max(ray.y, 0.0);
    let low2 = low * low;
    let low4 = low2 * low2;
    let sunward = max(dot(ray, frame.to_sun.xyz) * 0.5 + 0.5, 0.0);
    let s2 = sunward * sunward;
    let s8 = s2 * s2 * s2 * s2;
    let s64 = s8 * s8 * s8 * s8 * s8 * s8 * s8 * s8;
    let clear = mix(frame.zenith.rgb, frame.horizon.rgb, low4 * (0.45 + 0.55 * low4));
    return mix(clear, frame.halo.rgb, s8 * (0.05 + 0.6 * low4 * low2) + s64 * 0.3);
}

// The share of a thing's light that the air replaces. It reaches 1 at the view distance.
fn haze_amount(at: vec3f) -> f32 {
    let range = length(at);
    let thinning = 1.0 / (1.0 + max(2.0 * frame.eye.y + at.y, 0.0) * 0.0005);
    let edge = smoothstep(0.55, 1.0, length(at.xz) * frame.air.y);
    return 1.0 - exp(-range * frame.air.x * thinning) * (1.0 - edge);
}

// rgb: the haze's colour. a: its share. Thin haze is bluer than the horizon, as far hills are.
fn haze(at: vec3f) -> vec4f {
    let amount = haze_amount(at);
    let far = sky_light(normalize(at));
    return vec4f(mix(mix(far, frame.zenith.rgb, 0.35), far, amount * amount), amount);
}

// Moves a point into the front half of the depth range, where the near plane is 0.08 m away. The
// world reaches that half only within `CLOSE_M` of the eye, which is twice its own near plane.
const CLOSE_M: f32 = 3.0;
fn close_up(clip: vec4f, is_close: bool) -> vec4f {
    return vec4f(clip.xy, select(clip.z, 0.5 * (0.08 + clip.w), is_close), clip.w);
}

fn atlas_uv(cell: u32, corner: vec2f) -> vec2f {
    return (vec2f(f32(cell & 3u), f32(cell >> 2u)) + 0.5 + corner * vec2f(0.5, -0.5)) * 0.25;
}

// A quad's corner, from -1 to 1, in the order of a triangle strip.
fn quad_corner(index: u32) -> vec2f {
    return vec2f(f32(index & 1u), f32((index >> 1u) & 1u)) * 2.0 - 1.0;
}
