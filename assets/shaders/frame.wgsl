// The prefix of every scene shader: the frame's uniforms, shared textures, sky colour and haze.
//
// Positions are in metres from the eye, so nothing loses precision far from the origin. Shaders
// work in linear light and write it encoded (see `encode`); values above 1 are what blooms.
// A software rasteriser runs both sides of every branch, so variants are `override` constants.
// Never branch on a uniform: Mesa's then compiles the shader again in every frame.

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
    // x: how rough the sea is. y: 1 / the range of solid trees. z: how dark it is, for lamps.
    ground: vec4f,
    // rgb: the colour of whatever the weather hides. w: 1 if the eye is above the weather.
    mist: vec4f,
    // xyz: the deck of cloud, the murk and the fog. Heights are from the eye.
    layer_bases: vec4f,
    layer_tops: vec4f,
    layer_extinctions: vec4f,
    // The nearest cloud. xyz: its centre. w: its extinction.
    cloud: vec4f,
    // xyz: 1 / its radii.
    cloud_scale: vec4f,
    // xy: where the eye is in `cloud_shadows`. z: 1 / that texture's size in metres. w: their strength.
    shade: vec4f,
    // x: the height of the deck's nearer face. y: its opacity. zw: where the eye is in its pattern.
    deck: vec4f,
    deck_lit: vec4f,
    deck_shaded: vec4f,
    // xyz: where lightning strikes. w: how bright it is.
    flash: vec4f,
    shadow_from_world: mat4x4f,
}

@group(0) @binding(0) var<uniform> frame: Frame;
@group(0) @binding(1) var repeating: sampler;
@group(0) @binding(2) var clamped: sampler;
// r: fine ground grain. g: coarse ground grain. b: the light and shade of a cliff. a: its hue.
@group(0) @binding(3) var grain: texture_2d<f32>;
// r: cloud density. g: the same, a step towards the sun. b: broad blotches.
@group(0) @binding(4) var billows: texture_2d<f32>;
// Four by four cells. rg: the normal. b: shade. a: coverage.
@group(0) @binding(5) var atlas: texture_2d<f32>;
// r: the grain of foam. g: the height of the swell. ba: the slope of waves.
@group(0) @binding(6) var waves: texture_2d<f32>;
// r: the share of the sun that clouds keep from the ground.
@group(0) @binding(7) var cloud_shadows: texture_2d<f32>;
// The depth of aircraft and scenery, as the sun sees them.
@group(0) @binding(8) var shadow_map: texture_depth_2d;
@group(0) @binding(9) var comparing: sampler_comparison;

// Whether `shadow_map` is in use.
override CAST_SHADOWS: bool = false;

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

// From 0 to 1 as a point nears the view distance.
fn edge_share(at: vec3f) -> f32 {
    return smoothstep(0.55, 1.0, length(at.xz) * frame.air.y);
}

// The haze of clear air. rgb: its colour. a: the share of a thing's light that it replaces, which
// reaches 1 at the view distance. Thin haze is bluer than the horizon, as far hills are.
fn clear_haze(at: vec3f) -> vec4f {
    let thinning = 1.0 / (1.0 + max(2.0 * frame.eye.y + at.y, 0.0) * 0.0005);
    let amount = 1.0 - exp(-length(at) * frame.air.x * thinning) * (1.0 - edge_share(at));
    let far = sky_light(normalize(at));
    return vec4f(mix(mix(far, frame.zenith.rgb, 0.35), far, amount * amount), amount);
}

// The same for the weather. With a `murk_share` of 1, the optical depth is that by which the server
// decides what is hidden.
fn veil(at: vec3f, murk_share: f32) -> vec4f {
    let range = length(at);
    let low = min(at.y, 0.0);
    let high = max(at.y, 0.0) + 0.1;
    let overlap = min(frame.layer_tops.xyz, vec3f(high)) - max(frame.layer_bases.xyz, vec3f(low));
    // Far off, vertices are far apart, and would draw a sharp top of the fog as a row of teeth.
    let blur = vec3f(0.0, 0.0, clamp(-0.8 * frame.layer_tops.z, 0.0, range * 0.035)) + 1e-3;
    let near_top = clamp(overlap + blur, vec3f(0.0), 2.0 * blur);
    let inside = max(overlap - blur, vec3f(0.0)) + near_top * near_top / (4.0 * blur);
    let layers = dot(inside, frame.layer_extinctions.xyz * vec3f(1.0, murk_share, 1.0)) / (high - low);

    // In these coordinates, the cloud is the unit sphere.
    let start = -frame.cloud.xyz * frame.cloud_scale.xyz;
    let line = at * frame.cloud_scale.xyz;
    let per_length = 1.0 / max(dot(line, line), 1e-9);
    let nearest = -dot(start, line) * per_length;
    let closest = start + line * nearest;
    // Squaring the chord's share of the diameter softens the outline.
    let within = saturate(1.0 - dot(closest, closest));
    let half_chord = sqrt(within * per_length);
    let cloud = (saturate(nearest + half_chord) - saturate(nearest - half_chord)) * frame.cloud.w * within;

    // Beneath a deck, the light comes in along the horizon, and more of it from the sun's side.
    let ray = at / range;
    let sunward = dot(ray.xz, frame.to_sun.xz);
    let level = 1.0 / (1.0 + ray.y * ray.y * 28.0);
    let glow = 1.0 + 0.14 * sunward + (1.0 - frame.mist.w) * frame.deck.y * (level * (1.0 + 0.55 * sunward) - 0.55);
    return vec4f(frame.mist.rgb * glow, 1.0 - exp(-range * (layers + cloud)));
}

// Lays the weather over the haze of clear air.
fn veiled(clear: vec4f, at: vec3f, murk_share: f32) -> vec4f {
    let weather = veil(at, murk_share);
    // Seen from above, fog must end where the land does.
    let share = weather.a * (1.0 - edge_share(at) * frame.mist.w);
    let amount = mix(clear.a, 1.0, share);
    return vec4f(mix(clear.rgb, weather.rgb, share / max(amount, 1e-5)), amount);
}

// Rain hides the land less than it hides an aircraft, which is so much smaller.
fn haze(at: vec3f) -> vec4f {
    return veiled(clear_haze(at), at, 0.6);
}

// The factor on the light of something on the ground, for the shadows of clouds and for lightning.
fn passing_light(at: vec3f) -> f32 {
    let uv = frame.shade.xy + at.xz * frame.shade.z;
    let shadow = textureSampleLevel(cloud_shadows, clamped, uv, 0.0).r * frame.shade.w;
    let from_strike = at.xz - frame.flash.xz;
    return 1.0 - shadow + frame.flash.w * (0.35 + 2.5e6 / (1e6 + dot(from_strike, from_strike)));
}

// From 0 in the shadow of an aircraft or of scenery, to 1.
fn unshadowed(at: vec3f) -> f32 {
    if !CAST_SHADOWS {
        return 1.0;
    }
    let place = (frame.shadow_from_world * vec4f(at, 1.0)).xyz;
    let uv = place.xy * vec2f(0.5, -0.5) + 0.5;
    let step = 0.6 / f32(textureDimensions(shadow_map).x);
    var lit = 0.0;
    for (var corner = 0u; corner < 4u; corner++) {
        lit += textureSampleCompareLevel(shadow_map, comparing, uv + quad_corner(corner) * step, place.z);
    }
    return mix(lit * 0.25, 1.0, smoothstep(0.8, 1.0, max(abs(place.x), abs(place.y))));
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
