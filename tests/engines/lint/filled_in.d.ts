// What puddle.js.in puts round the parts.
declare const PRESET: Settings;
declare const SHADERS: Record<string, string>;
declare const TEXTURES: Record<string, string>;
declare const Puddle: { create: typeof create };
