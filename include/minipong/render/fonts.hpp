#pragma once

#include "minipong/render/image.hpp"

#include <SDL_ttf.h>

#include <cstdint>
#include <map>

namespace minipong::render {

enum class Weight : std::uint8_t { medium, semiBold, bold, black };

struct Typeface {
    Weight weight = Weight::medium;
    int pixels = 16;

    // NOLINTNEXTLINE(modernize-use-nullptr): it takes the generated comparison with 0 for a pointer.
    auto operator<=>(const Typeface&) const = default;
};

/// The game's one font family, opened at whatever sizes are asked for.
class Fonts {
public:
    explicit Fonts(Path folder);
    ~Fonts();
    Fonts(const Fonts&) = delete;
    Fonts& operator=(const Fonts&) = delete;

    /// One line of UTF-8. Control characters count as spaces.
    Image render(const std::string& line, Typeface face, Colour colour);
    int widthOf(const std::string& line, Typeface face);

private:
    TTF_Font* font(Typeface face);

    Path folder_;
    std::map<Typeface, platform::Handle<TTF_Font, TTF_CloseFont>> open_;
};

} // namespace minipong::render
