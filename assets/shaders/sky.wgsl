// The dome: drawn last, wherever nothing nearer was.

struct Dome {
    @builtin(position) clip: vec4f,
    @location(0) ray: vec3f,
}

const CIRRUS_M: f32 = 4500.0;
const TO_PLANET: vec3f = vec3f(-0.42, 0.36, -0.833);
const PLANET_RADIUS: f32 = 0.13;

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Dome {
    let screen = quad_corner(index) * 2.0 + 1.0;
    let ray = frame.ahead.xyz + frame.right.xyz * screen.x + frame.up.xyz * screen.y;
    return Dome(vec4f(screen, 0.0, 1.0), ray);
}

// rgb: light. a: cover.
fn clouds(ray: vec3f) -> vec4f {
    let reach = CIRRUS_M / (max(ray.y, 0.0) + 0.12);
    let place = (frame.eye.xz + ray.xz * reach) / 65536.0;
    let texel = textureSampleLevel(billows, repeating, place, 0.0);
    let density = texel.r + frame.horizon.w * 0.42 - 0.72;
    let cover = smoothstep(0.0, 0.26, density) * smoothstep(0.01, 0.2, ray.y) * min(frame.horizon.w * 20.0, 0.92);
    let lit = saturate(0.72 + (texel.r - texel.g) * 5.0 - density * 0.9);
    return vec4f(frame.ambient.rgb * 0.9 + frame.horizon.rgb * 0.2 + frame.sun.rgb * lit * 0.55, cover);
}

fn stars(ray: vec3f) -> vec3f {
    let place = ray * 70.0;
    let cell = floor(place);
    var chance = fract(cell * vec3f(0.1731, 0.2179, 0.1377) + cell.yzx * cell.zxy * 0.0713);
    chance = fract(chance * 37.7 + chance.yzx * chance.zxy * 91.3);
    let off = place - cell - 0.25 - chance * 0.5;
    let rank = fract(chance.x * 53.0 + chance.y * 17.0);
    let rank3 = rank * rank * rank;
    let spark = saturate(1.0 - dot(off, off) * 28.0);
    let tint = mix(vec3f(0.7, 0.8, 1.0), vec3f(1.0, 0.85, 0.7), chance.z);
    // A band of unresolved stars crosses the sky.
    let off_band = dot(ray, vec3f(0.62, 0.55, 0.56));
    let dust = textureSampleLevel(billows, repeating, ray.xz * 0.9 + ray.y * 0.3, 0.0).r;
    let band = vec3f(0.022, 0.024, 0.04) * dust * dust / (0.45 + off_band * off_band * 40.0);
    return (tint * spark * spark * (0.03 + 1.6 * rank3 * rank3) + band) * frame.zenith.w * smoothstep(0.0, 0.2, ray.y);
}

// rgb: light. a: cover.
fn planet(ray: vec3f) -> vec4f {
    let off = (ray - TO_PLANET) / PLANET_RADIUS;
    let out = length(off);
    let normal = off - TO_PLANET * sqrt(saturate(1.0 - out * out));
    let map = textureSampleLevel(billows, repeating, normal.xy * 0.3 + normal.z * 0.12, 0.0);
    var surface = mix(vec3f(0.02, 0.1, 0.42), vec3f(0.2, 0.27, 0.09), smoothstep(0.53, 0.56, map.b));
    surface = mix(surface, vec3f(0.95), smoothstep(0.5, 0.75, map.r));
    surface = mix(surface, vec3f(0.25, 0.5, 1.0), smoothstep(0.8, 1.0, out));
    let day = smoothstep(-0.15, 0.5, dot(normal, vec3f(0.8, 0.45, 0.4)));
    return vec4f(surface * (day + 0.012), 1.0 - smoothstep(0.985, 1.03, out));
}

// The sun's disc is added after encoding, so that it alone is bright enough to bloom.
fn finish(clear: vec3f, over: vec4f, ray: vec3f, pixel: vec2f) -> vec4f {
    let miss = 1.0 - dot(ray, frame.to_sun.xyz);
    let disc = smoothstep(0.00036, 0.00026, miss) * 2.2 + 0.00022 / (miss + 0.0007);
    let sun = (frame.halo.rgb * 0.35 + 0.65) * disc * frame.to_sun.w * (1.0 - over.a * 0.85);
    // Without a little noise, eight bits would draw the gradient in bands.
    let dither = (fract(dot(pixel, vec2f(0.7549, 0.5698))) - 0.5) / 255.0;
    return vec4f(encode(mix(clear, over.rgb, over.a)) + sun + dither, 1.0);
}

@fragment
fn day(in: Dome) -> @location(0) vec4f {
    let ray = normalize(in.ray);
    return finish(sky_light(ray), clouds(ray), ray, in.clip.xy);
}

@fragment
fn starry(in: Dome) -> @location(0) vec4f {
    let ray = normalize(in.ray);
    return finish(sky_light(ray) + stars(ray), clouds(ray), ray, in.clip.xy);
}

@fragment
fn with_planet(in: Dome) -> @location(0) vec4f {
    let ray = normalize(in.ray);
    let globe = planet(ray);
    let clear = mix(sky_light(ray) + stars(ray), globe.rgb, globe.a);
    return finish(clear, clouds(ray), ray, in.clip.xy);
}
