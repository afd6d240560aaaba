#pragma once

#include "minipong/base/files.hpp"
#include "minipong/settings/controls.hpp"
#include "minipong/settings/look.hpp"
#include "minipong/settings/rule_names.hpp"
#include "minipong/settings/sounds.hpp"

#include <cstdint>

namespace minipong::settings {

/// Which settings are meant.
enum class Extent : std::uint8_t { everything, rulesOnly };

enum class RendererChoice : std::uint8_t { automatic, software, gpu };

} // namespace minipong::settings

namespace minipong {

template <>
inline constexpr auto kNames<settings::RendererChoice> =
    std::to_array<std::string_view>({"auto", "software", "gpu"});

} // namespace minipong

namespace minipong::settings {

struct WindowSettings {
    int width = 1280;
    int height = 720;
    int maxFps = 0; ///< 0 is the display's rate.
    bool fullscreen = false;
    RendererChoice renderer = RendererChoice::automatic;

    bool operator==(const WindowSettings&) const = default;
};

/// Every effective value for one mode.
struct Settings {
    std::optional<game::Mode> startMode{}; ///< Without it the game opens on the title.
    double gameSpeed = 1;
    game::Rules rules{};
    WindowSettings window{};
    Look look{};
    Controls controls = defaultControls();
    SoundSettings sound{};
    Path folder{}; ///< Of the settings file.

    bool operator==(const Settings&) const = default;
};

/// The built-in defaults with those of the mode over them.
Settings defaultsFor(game::Mode mode);

/// Looks for a file that the settings name: beside them, one folder up as the tutorial has it, and in the
/// working directory.
std::optional<Path> findFile(const Settings& settings, const std::string& name);

/// The name of the ball's image file, with the list of images looked through.
const std::string& ballImageFile(const Look& look);

} // namespace minipong::settings
