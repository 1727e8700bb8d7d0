// Buildings, landmarks, roads and the nearest trees. They are lit per vertex, and their detail is
// a pattern, because they can fill the screen of a software rasteriser.

// `scenery.rs` has the same patterns, in the same order.
const WINDOWS: u32 = 1u;
const ROCK: u32 = 2u;
const LANTERN: u32 = 3u;
const ROAD: u32 = 4u;
const RAILS: u32 = 5u;
const WATER: u32 = 6u;

// Whatever lies on the ground is drawn this much nearer, so that the ground never pokes through.
const DECAL_SCALE: f32 = 0.985;

struct Piece {
    @location(0) position: vec3f,
    // w: the share of sunlight that reaches it.
    @location(1) normal: vec4f,
    // rgb: the square root of the colour. a: the pattern, in 255ths.
    @location(2) paint: vec4f,
    // The place in the pattern.
    @location(3) uv: vec2f,
    // The rows of the transform.
    @location(5) x: vec4f,
    @location(6) y: vec4f,
    @location(7) z: vec4f,
    // rgb: a factor on the colour.
    @location(8) tint: vec4f,
    // x: a factor on the sunlight. z: 1 if it lies on the ground.
    @location(9) lighting: vec4f,
}

struct Lit {
    @builtin(position) clip: vec4f,
    // xy: the place in the pattern. zw: the place in the grain.
    @location(0) uv: vec4f,
    // The light that it gives back in the shade, and what the sun adds. w: how much haze lets through.
    @location(1) shaded: vec4f,
    // w: how much of the pattern shows, which would sparkle far off.
    @location(2) sunlit: vec4f,
    @location(3) haze: vec3f,
    @location(4) @interpolate(flat) pattern: u32,
    @location(5) at: vec3f,
}

@vertex
fn vertex(piece: Piece) -> Lit {
    let rows = mat3x4f(piece.x, piece.y, piece.z);
    let at = vec4f(piece.position, 1.0) * rows;
    let normal = normalize(vec4f(piece.normal.xyz, 0.0) * rows);
    let pattern = u32(piece.paint.a * 255.0 + 0.5);
    let air = haze(at);
    let colour = piece.paint.rgb * piece.paint.rgb * piece.tint.rgb * (1.0 - air.a) * passing_light(at);
    // Sunlit ground throws some light back onto walls.
    let sky = frame.ambient.rgb * (0.75 + 0.25 * normal.y) + frame.sun.rgb * 0.13 * (1.0 - normal.y) * frame.to_sun.y;
    let sun = frame.sun.rgb * saturate(dot(normal, frame.to_sun.xyz) * 0.9 + 0.1) * piece.normal.w * piece.lighting.x;
    let grain_scale = select(1.0 / 16.0, 1.0, pattern == ROCK || pattern == WATER);
    return Lit(
        frame.clip_from_world * vec4f(at * select(1.0, DECAL_SCALE, piece.lighting.z > 0.0), 1.0),
        vec4f(piece.uv, piece.uv * grain_scale),
        vec4f(colour * sky, 1.0 - air.a),
        vec4f(colour * sun, 1.0 - smoothstep(250.0, 750.0, length(at))),
        air.rgb * air.a,
        pattern,
        at + normal * 0.4,
    );
}

@fragment
fn fragment(in: Lit) -> @location(0) vec4f {
    let texel = textureSample(grain, repeating, in.uv.zw) - 0.5;
    let cell = floor(in.uv.xy);
    let within = abs(in.uv.xy - cell - 0.5);
    let detail = in.sunlit.w;

    // Far off, windows blend into their share of the wall.
    let is_pane = within.x < 0.19 && within.y < 0.23;
    let pane = mix(0.17, f32(is_pane), detail) * f32(in.pattern == WINDOWS);
    let is_lamp_on = fract(cell.x * 0.618 + cell.y * 0.377 + cell.x * cell.y * 0.131) < 0.6;
    let glow = pane * mix(0.6, f32(is_lamp_on), detail) + f32(in.pattern == LANTERN);

    // Across a way, x runs from -1 to 1. Along it, y counts dashes or sleepers.
    let across = abs(in.uv.x);
    let road_line = f32((across < 0.05 && within.y < 0.22) || abs(across - 0.88) < 0.04) * 5.0;
    let rails = select(-0.6 * f32(within.y < 0.22 && across < 0.75), 1.8, abs(across - 0.45) < 0.07);
    let marks = select(0.0, road_line, in.pattern == ROAD) + select(0.0, rails, in.pattern == RAILS);

    let strata = (texel.b + texel.a * vec3f(0.0, 0.45, 0.7)) * 2.0;
    let texture = select(vec3f(texel.r * 0.9 + marks * detail - pane * 0.85), strata, in.pattern == ROCK);
    let lit = (in.shaded.rgb + in.sunlit.rgb * unshadowed(in.at)) * (1.0 + texture);
    let grazing = saturate(1.0 + in.at.y * inverseSqrt(dot(in.at, in.at)) + texel.r * 0.3);
    let grazing2 = grazing * grazing;
    let light = mix(lit, frame.horizon.rgb * in.shaded.w, select(0.0, 0.7 * grazing2 * grazing2 * grazing2, in.pattern == WATER));
    let lamplight = vec3f(2.6, 1.25, 0.3) * glow * frame.ground.z * in.shaded.w;
    return vec4f(encode(light + lamplight + in.haze), 1.0);
}
