// Bloom, and the last pass, which puts scene, bloom and HUD on the screen.

@group(0) @binding(0) var smooth_sampler: sampler;
@group(0) @binding(1) var source: texture_2d<f32>;
@group(0) @binding(2) var<uniform> lens: Lens;
@group(1) @binding(1) var bloom: texture_2d<f32>;
@group(2) @binding(1) var hud: texture_2d<f32>;

struct Lens {
    // xy: where the sun is, from 0 to 1 across the screen. z: the screen's width over its height.
    // w: seconds, wrapped.
    sun: vec4f,
    // The colour and strength of shafts of sunlight.
    shafts: vec4f,
    // Patches of hot air. xy: the centre. z: the radius, in heights of the screen. w: the strength.
    heat: array<vec4f, 6>,
}

struct Screen {
    @builtin(position) clip: vec4f,
    @location(0) uv: vec2f,
}

fn screen(uv: vec2f) -> Screen {
    return Screen(vec4f(uv * vec2f(2.0, -2.0) + vec2f(-1.0, 1.0), 0.0, 1.0), uv);
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Screen {
    return screen(vec2f(f32(index & 1u), f32(index >> 1u)) * 2.0);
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

// The bloom's threshold. Only emissive things are ever above 1.
@fragment
fn hot(in: Screen) -> @location(0) vec4f {
    return vec4f(blurred(in.uv, 1.0), 1.0);
}

@fragment
fn blur(in: Screen) -> @location(0) vec4f {
    return vec4f(blurred(in.uv, 0.0), 1.0);
}

// Shafts of sunlight: how much open sky lies on the way from a pixel to the sun, and near the sun.
@fragment
fn shafts(in: Screen) -> @location(0) vec4f {
    let jitter = fract(dot(in.clip.xy, vec2f(0.7549, 0.5698)));
    var open = 0.0;
    for (var step = 0.0; step < 32.0; step += 1.0) {
        let uv = mix(lens.sun.xy, in.uv, (step + jitter) / 32.0);
        let off = (uv - lens.sun.xy) * vec2f(lens.sun.z, 1.0);
        open += (1.0 - textureSampleLevel(source, smooth_sampler, uv, 0.0).a) / (1.0 + dot(off, off) * 40.0);
    }
    return vec4f(lens.shafts.rgb * open / 32.0, 1.0);
}

// Where a pixel's light comes from, once hot air has bent it.
fn shimmered(uv: vec2f) -> vec2f {
    var bent = uv;
    for (var index = 0; index < 6; index++) {
        let heat = lens.heat[index];
        let off = (uv - heat.xy) * vec2f(lens.sun.z, 1.0) / max(heat.z, 1e-5);
        let inside = saturate(1.0 - dot(off, off));
        let ripple = sin(off.yx * 17.0 + sin(off * 11.0 - lens.sun.w * 13.0) * 2.0 + lens.sun.w * vec2f(23.0, 19.0));
        bent += ripple * inside * inside * min(heat.z, 0.12) * heat.w * 0.03;
    }
    return bent;
}

// Whether hot air bends the picture.
override HEAT_HAZE: bool = false;
// Whether to add the bloom, and whether the HUD covers any of this strip.
override GLOWING: bool = false;
override INKED: bool = false;
// For the low preset on a software rasteriser. See `stretched`.
override ROUGH_STRETCH: bool = false;

@vertex
fn strip_vertex(@builtin(vertex_index) index: u32, @location(0) strip: vec4f) -> Screen {
    return screen(select(strip.xy, strip.zw, vec2(bool(index & 1u), bool(index >> 1u))));
}

// Stretches a texture over the window, with a bilinear filter.
//
// The rough way makes one fetch a pixel, where a sampler makes four; fetches are most of what a
// software rasteriser spends here. Pixels are shaded in blocks of two by two. Each fetches one of the
// four texels around its block, and gets the others from derivatives. That is only nearly bilinear,
// as a pixel may lie outside its block's four texels.
fn stretched(picture: texture_2d<f32>, pixel: vec2f, per_pixel: vec2f) -> vec3f {
    if !ROUGH_STRETCH {
        return textureSampleLevel(picture, smooth_sampler, pixel * per_pixel, 0.0).rgb;
    }
    let size = vec2f(textureDimensions(picture));
    let scale = size * per_pixel;
    let block = floor(pixel * 0.5) * 2.0;
    let corner = pixel - 0.5 - block;
    let first = floor((block + 1.0) * scale - 0.5);
    let own = textureLoad(picture, vec2u(clamp(first + corner, vec2f(0.0), size - 1.0)), 0).rgb;
    let way = saturate(pixel * scale - 0.5 - first) - corner;
    let row = own + dpdxFine(own) * way.x;
    return row + dpdyFine(row) * way.y;
}

@fragment
fn finish(in: Screen) -> @location(0) vec4f {
    let per_pixel = 1.0 / vec2f(textureDimensions(hud));
    var scene = saturate(stretched(source, in.clip.xy, per_pixel));
    if HEAT_HAZE {
        scene = saturate(textureSampleLevel(source, smooth_sampler, shimmered(in.clip.xy * per_pixel), 0.0).rgb);
    }
    if GLOWING {
        let glow = stretched(bloom, in.clip.xy, per_pixel);
        scene = 1.0 - (1.0 - scene) / (1.0 + glow * 2.2);
    }
    // The scene has a gamma of 2, and the window takes linear light.
    var light = scene * scene;
    if INKED {
        let over = textureLoad(hud, vec2u(in.clip.xy), 0);
        light = light * (1.0 - over.a) + over.rgb;
    }
    return vec4f(light, 1.0);
}
