// Aircraft, their wreckage and the cockpit, with Blinn-Phong highlights.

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
        haze(at),
    );
}

@fragment
fn fragment(in: Skin) -> @location(0) vec4f {
    let out = length(in.roundel);
    var colour = mix(in.colour, vec3f(0.015, 0.025, 0.06), 1.0 - smoothstep(0.97, 1.03, out));
    colour = mix(colour, vec3f(0.85), 1.0 - smoothstep(0.72, 0.78, out));
    colour = mix(colour, in.accent.rgb, 1.0 - smoothstep(0.44, 0.5, out));

    let normal = normalize(in.normal.xyz);
    let ray = normalize(in.at.xyz);
    let gloss = in.at.w;
    let sun = frame.sun.rgb * in.accent.a;
    // The last term is a fill light from the eye, which keeps an aircraft readable against the sun.
    let head_on = saturate(-dot(ray, normal));
    let sky = frame.ambient.rgb * (0.7 + 0.3 * normal.y) + (frame.horizon.rgb * 0.14 + 0.035) * head_on;
    let facing = dot(normal, frame.to_sun.xyz);
    var light = colour * (sky + sun * saturate(facing) * 0.8);

    let halfway = saturate(dot(normal, normalize(frame.to_sun.xyz - ray)));
    light += sun * pow(halfway, 16.0 + 140.0 * gloss * gloss) * gloss * saturate(facing * 6.0) * 1.2;
    let rim = 1.0 - head_on;
    let mirrored = mix(frame.horizon.rgb, frame.zenith.rgb, saturate(reflect(ray, normal).y));
    light = mix(light, mirrored, gloss * gloss * (0.12 + 0.7 * rim * rim * rim));
    light = mix(light, colour, in.normal.w);
    return vec4f(encode(mix(light, in.haze.rgb, in.haze.a * 0.7)), 1.0);
}
