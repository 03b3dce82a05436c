// A sprite's premultiplied colour.
uniform sampler2D picture;
uniform vec4 tint;
in vec2 uv;

const float kSharpen = -0.5;  // trilinear filtering alone is soft between two mipmaps

void main() { fragColor = tint * texture(picture, uv, kSharpen); }
