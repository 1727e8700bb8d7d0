// Bloom, and the last pass, which puts scene, bloom and HUD on the screen.

@group(0) @binding(0) var smooth_sampler: sampler;
@group(0) @binding(1) var source: texture_2d<f32>;
@group(1) @binding(1) var bloom: texture_2d<f32>;
@group(2) @binding(1) var hud: texture_2d<f32>;

struct Screen {
    @builtin(position) clip: vec4f,
    @location(0) uv: vec2f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Screen {
    let uv = vec2f(f32(index & 1u), f32(index >> 1u)) * 2.0;
    return Screen(vec4f(uv * vec2f(2.0, -2.0) + vec2f(-1.0, 1.0), 0.0, 1.0), uv);
}

fn tap(uv: vec2f, offset: vec2f, floor: f32) -> vec3f {
    let texel = 1.0 / vec2f(textureDimensions(source));
    return max(textureSampleLevel(source, smooth_sampler, uv + offset * texel, 0.0).rgb - floor, vec3f(0.0));
}

// The mean of four by four texels, less the light below `floor`.
fn blurred(uv: vec2f, floor: f32) -> vec3f {
    let upper = tap(uv, vec2f(-1.0, -1.0), floor) + tap(uv, vec2f(1.0, -1.0), floor);
    return (upper + tap(uv, vec2f(-1.0, 1.0), floor) + tap(uv, vec2f(1.0, 1.0), floor)) * 0.25;
}

// Only what gives light of its own is ever above 1.
@fragment
fn hot(in: Screen) -> @location(0) vec4f {
    return vec4f(blurred(in.uv, 1.0), 1.0);
}

@fragment
fn blur(in: Screen) -> @location(0) vec4f {
    return vec4f(blurred(in.uv, 0.0), 1.0);
}

// The scene has a gamma of 2, and the screen takes linear light.
fn under_hud(scene: vec3f, in: Screen) -> vec4f {
    let over = textureLoad(hud, vec2u(in.clip.xy), 0);
    return vec4f(scene * scene * (1.0 - over.a) + over.rgb, 1.0);
}

@fragment
fn plain(in: Screen) -> @location(0) vec4f {
    return under_hud(saturate(textureSampleLevel(source, smooth_sampler, in.uv, 0.0).rgb), in);
}

@fragment
fn glowing(in: Screen) -> @location(0) vec4f {
    let scene = saturate(textureSampleLevel(source, smooth_sampler, in.uv, 0.0).rgb);
    let glow = textureSampleLevel(bloom, smooth_sampler, in.uv, 0.0).rgb;
    return under_hud(1.0 - (1.0 - scene) / (1.0 + glow * 2.2), in);
}
