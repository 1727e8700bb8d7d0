// Aircraft, their wreckage and the cockpit, with Blinn-Phong highlights.

// Whether it draws into the HUD's texture, which holds linear light.
override IN_HUD: bool = false;

struct Part {
    @location(0) position: vec3f,
    @location(1) normal: vec3f,
    // rgb: the square root of the colour. a: how much the pilot's colour replaces it.
    @location(2) paint: vec4f,
    // x: gloss. y: emission.
    @location(3) finish: vec4f,
    // Where the point lies in a roundel of radius 1.
    @location(4) roundel: vec2f,
    // The rows of the part's transform.
    @location(5) x: vec4f,
    @location(6) y: vec4f,
    @location(7) z: vec4f,
    // rgb: the pilot's colour. a: soot.
    @location(8) accent: vec4f,
    // x: the share of sunlight that reaches the model. y: extra light, as for spawn protection.
    // z: 1 if it is close up.
    @location(9) lighting: vec4f,
}

struct Skin {
    @builtin(position) clip: vec4f,
    // w: gloss.
    @location(0) at: vec4f,
    // w: emission.
    @location(1) normal: vec4f,
    @location(2) colour: vec3f,
    @location(3) roundel: vec2f,
    // a: the share of sunlight that reaches the model.
    @location(4) @interpolate(flat) accent: vec4f,
    @location(5) @interpolate(flat) haze: vec4f,
    // xyz: the point on the model. w: the chance of a bullet hole there.
    @location(6) holes: vec4f,
}

@vertex
fn vertex(part: Part) -> Skin {
    let rows = mat3x4f(part.x, part.y, part.z);
    let at = vec4f(part.position, 1.0) * rows;
    let clean = 1.0 - part.accent.a;
    let colour = mix(part.paint.rgb * part.paint.rgb, part.accent.rgb, part.paint.a) * clean;
    return Skin(
        close_up(frame.clip_from_world * vec4f(at, 1.0), part.lighting.z > 0.0),
        vec4f(at, part.finish.x * clean),
        vec4f(vec4f(part.normal, 0.0) * rows, max(part.finish.y, part.lighting.y)),
        colour,
        part.roundel,
        vec4f(part.accent.rgb * clean, part.lighting.x),
        // Clear air hides an aircraft less than it would, so that one far off can still be seen.
        veiled(clear_haze(at) * vec4f(1.0, 1.0, 1.0, 0.7), at, 1.0),
        // Farther off, holes are smaller than a pixel, and would sparkle.
        vec4f(part.position * 1.5, part.accent.a * (1.0 - smoothstep(35.0, 70.0, length(at)))),
    );
}

// A black hole with a rim of bare metal, in some cells of a lattice.
fn holed(colour: vec3f, holes: vec4f) -> vec3f {
    let cell = floor(holes.xyz + vec3f(0.0, 0.5, 0.0));
    let roll = fract(dot(cell, vec3f(0.371, 0.613, 0.227)) + cell.x * cell.z * 0.173);
    let off = (holes.xyz + vec3f(0.0, 0.5, 0.0) - cell - 0.35 - fract(roll * vec3f(17.0, 1.0, 41.0)) * 0.3) * vec3f(1.0, 0.3, 1.0);
    let out = select(1.0, dot(off, off) * 14.0, roll < holes.w);
    return select(colour, vec3f(select(0.004, 0.45, out > 0.55)), out < 1.0);
}

@fragment
fn fragment(in: Skin) -> @location(0) vec4f {
    let out = length(in.roundel);
    var colour = mix(in.colour, vec3f(0.015, 0.025, 0.06), 1.0 - smoothstep(0.97, 1.03, out));
    colour = mix(colour, vec3f(0.85), 1.0 - smoothstep(0.72, 0.78, out));
    colour = mix(colour, in.accent.rgb, 1.0 - smoothstep(0.44, 0.5, out));
    colour = holed(colour, in.holes);

    let normal = normalize(in.normal.xyz);
    let ray = normalize(in.at.xyz);
    let gloss = in.at.w;
    let sun = frame.sun.rgb * in.accent.a * unshadowed(in.at.xyz + normal * 0.45);
    // The last term is a fill light from the eye, which keeps an aircraft readable against the sun.
    let head_on = saturate(-dot(ray, normal));
    let sky = frame.ambient.rgb * (0.7 + 0.3 * normal.y + frame.flash.w) + (frame.horizon.rgb * 0.14 + 0.035) * head_on;
    let facing = dot(normal, frame.to_sun.xyz);
    var light = colour * (sky + sun * saturate(facing) * 0.8);

    let halfway = saturate(dot(normal, normalize(frame.to_sun.xyz - ray)));
    light += sun * pow(halfway, 16.0 + 140.0 * gloss * gloss) * gloss * saturate(facing * 6.0) * 1.2;
    let rim = 1.0 - head_on;
    let mirrored = mix(frame.horizon.rgb, frame.zenith.rgb, saturate(reflect(ray, normal).y));
    light = mix(light, mirrored, gloss * gloss * (0.12 + 0.7 * rim * rim * rim));
    light = mix(light, colour, in.normal.w);
    let encoded = encode(mix(light, in.haze.rgb, in.haze.a));
    return vec4f(select(encoded, encoded * encoded, IN_HUD), 1.0);
}
