// The deck of cloud: whichever face is nearer, as a level disc around the eye.

// `scene_pass.rs` has the same two numbers.
const SEGMENTS: u32 = 24u;
const RINGS: u32 = 22u;

struct Face {
    @builtin(position) clip: vec4f,
    @location(0) uv: vec2f,
    // rgb: the haze's colour. a: its share.
    @location(1) haze: vec4f,
    // x: how much of the pattern shows. y: the light of lightning.
    @location(2) light: vec2f,
}

// Each instance is one ring, half as wide again as the one before.
@vertex
fn vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) band: u32) -> Face {
    let ring = band + (index & 1u);
    let radius = select(22.0 * pow(1.45, f32(ring)), 0.0, ring == 0u);
    let bearing = f32((index >> 1u) % SEGMENTS) / f32(SEGMENTS) * 6.2831853;
    let at = vec3f(sin(bearing) * radius, frame.deck.x, cos(bearing) * radius);

    // Seen from above, the deck fades into the horizon. Seen from below, it fades into the murk.
    let weather = veil(at, 1.0);
    let fringe = weather.a * (1.0 - smoothstep(0.0, mix(90.0, 250.0, frame.mist.w), abs(at.y))) * mix(1.0, 0.8, frame.mist.w);
    // The murk hides it less than it hides an aircraft, so that the sky keeps its shapes.
    let murk = 1.0 - exp(-radius * (frame.layer_extinctions.y * 0.22 + 1e-4));
    let near_veil = mix(murk * (1.0 - frame.mist.w), 1.0, fringe);
    let far = smoothstep(1500.0, 45000.0, radius) * frame.mist.w;
    let amount = mix(sqrt(far), 1.0, near_veil);
    let colour = mix(sky_light(normalize(vec3f(at.x, 0.0, at.z + 0.001))), weather.rgb, near_veil / max(amount, 1e-5));

    let from_strike = at.xz - frame.flash.xz;
    let lightning = frame.flash.w * (0.05 + 5e5 / (5e5 + dot(from_strike, from_strike)));
    // The pattern has no smaller copies of itself, and would sparkle at a grazing angle.
    let detail = smoothstep(0.01, 0.09, abs(at.y) / (radius + 1.0));
    return Face(frame.clip_from_world * vec4f(at, 1.0), frame.deck.zw + at.xz / 8192.0, vec4f(colour, amount), vec2f(detail, lightning));
}

@fragment
fn fragment(in: Face) -> @location(0) vec4f {
    let texel = textureSampleLevel(billows, repeating, in.uv, 0.0);
    let relief = (texel.r - texel.g) * 3.2 + (texel.r + texel.b - 1.0) * 1.1;
    let lit = saturate(0.58 + relief * in.light.x);
    let cloud = mix(frame.deck_shaded.rgb, frame.deck_lit.rgb, lit) + in.light.y * lit * vec3f(0.8, 0.85, 1.0);
    let dither = (fract(dot(in.clip.xy, vec2f(0.7549, 0.5698))) - 0.5) / 255.0;
    // A deck that is forming closes up from its thickest parts.
    let cover = saturate(frame.deck.y * 3.0 - 2.0 + (texel.r * 2.0 + texel.b * 2.0 - 1.0) * min(frame.deck.y * 4.0, 1.0) + step(1.0, frame.deck.y));
    return vec4f(encode(mix(cloud, in.haze.rgb, in.haze.a)) + dither, 1.0) * cover;
}
