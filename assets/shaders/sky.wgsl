// The sky dome, drawn after opaque things wherever there are none. Whatever varies slowly is computed
// per vertex, and the vertices are fixed to the world so that nothing swims as the eye turns.

// `scene_pass.rs` has the same two numbers.
const SEGMENTS: u32 = 40u;
const RINGS: u32 = 18u;

const CIRRUS_M: f32 = 4500.0;
const TO_PLANET: vec3f = vec3f(-0.43, 0.29, -0.855);
const PLANET_RADIUS: f32 = 0.13;

override STARS: bool = false;
override PLANET: bool = false;

struct Dome {
    @builtin(position) clip: vec4f,
    @location(0) ray: vec3f,
    // The clear sky, and cloud in shade and in sun, all encoded.
    @location(1) clear: vec3f,
    @location(2) @interpolate(flat) shaded: vec3f,
    @location(3) @interpolate(flat) sunlit: vec3f,
    // xy: the position in the cloud layer. z: the layer's greatest opacity here. w: the share of
    // the light from beyond that the weather lets through.
    @location(4) layer: vec4f,
}

// Each instance is one band. The first is all that lies below the horizon, and the next are narrow.
@vertex
fn vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) band: u32) -> Dome {
    let ring = (f32(band + (index & 1u)) - 1.0) / f32(RINGS - 1u);
    let elevation = select(ring * (0.25 + 0.75 * ring), -1.0, ring < 0.0) * 1.5707964;
    let bearing = f32((index >> 1u) % SEGMENTS) / f32(SEGMENTS) * 6.2831853;
    let ray = vec3f(sin(bearing) * cos(elevation), sin(elevation), cos(bearing) * cos(elevation));

    let place = (frame.eye.xz + ray.xz * CIRRUS_M / (max(ray.y, 0.0) + 0.12)) / 65536.0;
    let shaded = frame.ambient.rgb * 0.9 + frame.horizon.rgb * 0.2;
    // From above the fog, far land fades into a clear sky, so no murk may lie over that.
    let weather = veil(ray * 30000.0, 1.0 - frame.mist.w) * vec4f(1.0, 1.0, 1.0, select(1.0, 1.0 - frame.mist.w, ray.y < 0.0));
    let through = 1.0 - weather.a;
    return Dome(
        vec4f((frame.clip_from_world * vec4f(ray * 1000.0, 0.0)).xyw, 0.0).xywz,
        ray,
        encode(mix(sky_light(ray), weather.rgb, weather.a)),
        encode(shaded),
        encode(shaded + frame.sun.rgb * 0.55),
        vec4f(place, smoothstep(0.01, 0.2, ray.y) * min(frame.horizon.w * 20.0, 0.92) * through, through),
    );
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
    return (tint * spark * spark * (0.012 + 1.3 * rank3 * rank3 * rank3) + band) * frame.zenith.w * smoothstep(0.0, 0.2, ray.y);
}

// rgb: light. a: opacity.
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

@fragment
fn fragment(in: Dome) -> @location(0) vec4f {
    let ray = normalize(in.ray);
    var clear = in.clear;
    if STARS {
        clear = sqrt(clear * clear + stars(ray) * saturate(in.layer.w));
    }
    if PLANET {
        let globe = planet(ray);
        clear = mix(clear, encode(globe.rgb), globe.a * in.layer.w);
    }
    let texel = textureSampleLevel(billows, repeating, in.layer.xy, 0.0);
    let density = texel.r + frame.horizon.w * 0.42 - 0.72;
    let cover = smoothstep(0.0, 0.26, density) * in.layer.z;
    let cloud = mix(in.shaded, in.sunlit, saturate(0.78 + (texel.r - texel.g) * 5.0 - density * 0.9));

    // The sun's disc alone is bright enough to bloom.
    let miss = 1.0 - dot(ray, frame.to_sun.xyz);
    let disc = saturate((0.00036 - miss) * 1e4) * 2.2 + 0.00022 / (miss + 0.0007);
    let sun = vec3f(1.0, 0.92, 0.78) * disc * frame.to_sun.w * (1.0 - cover * 0.85) * sqrt(saturate(in.layer.w));
    // Without a little noise, eight bits would draw the gradient in bands.
    let dither = (fract(dot(in.clip.xy, vec2f(0.7549, 0.5698))) - 0.5) / 255.0;
    // Only open sky has no alpha, which is how shafts of sunlight find it.
    return vec4f(mix(clear, cloud, cover) + sun + dither, max(cover * 0.8, 1.0 - in.layer.w));
}
