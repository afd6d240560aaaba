#pragma once

#include "minipong/app/background_writer.hpp"
#include "minipong/app/configuration.hpp"
#include "minipong/app/hints.hpp"
#include "minipong/app/launch_options.hpp"
#include "minipong/app/screen.hpp"
#include "minipong/app/set_library.hpp"
#include "minipong/game/person.hpp"
#include "minipong/platform/audio.hpp"
#include "minipong/platform/window.hpp"
#include "minipong/render/field_view.hpp"
#include "minipong/storage/records.hpp"
#include "minipong/storage/saves.hpp"

namespace minipong::app {

/// All that the screens share. It lives as long as the window.
struct Context {
    Context(const LaunchOptions& options, Problems problems);

    /// The settings of the mode that is being played or previewed.
    const settings::Settings& settings() { return configuration.of(mode); }
    Hints hints() { return {settings().controls, devices.prefersPad()}; }

    /// To lay out or draw on. It is valid until the settings change.
    gui::Page page() { return {canvas, settings().look, layout, &onText}; }
    /// Fits the layout to the window and to the banner.
    void updateLayout();
    /// The seed of the command line, or else a new one each time.
    std::uint64_t nextSeed() const;

    /// Hands the records to the writer, if there is news.
    void keepRecords();

    /// Nothing if there is no data folder.
    std::optional<storage::Saves> saves() const;

    void sound(settings::Sound sound) { audio.play({sound}); }
    void sound(gui::Feedback feedback);

    platform::Resources resources;
    std::optional<Path> dataFolder;
    std::optional<std::uint64_t> seed;
    bool autoplay;
    std::optional<game::People> people{}; ///< Under autoplay, if it is to play as a person does.
    Path recordFile;                      ///< Empty for none.

    game::Mode mode;
    SharedSet levels = storage::noSet(); ///< The set that Breakout plays.
    SharedSet runPool;                   ///< The Gauntlet's levels, once they have been needed.
    SetOrder setOrder = SetOrder::usual;
    bool hasFocus = true;
    bool showsOverlay = false;
    double frameSeconds = 0; ///< What recent frames took to simulate and draw.

    Notices notices;
    Configuration configuration;
    storage::Records records;
    BackgroundWriter writer{notices};
    platform::CueDirector cues;

    platform::Window window;
    platform::Audio audio;
    platform::Devices devices;
    render::Canvas canvas;
    gui::PageLayout layout{canvas.size()};
    gui::Page::Observer onText; ///< Hears of each line that is drawn.
    render::FieldView field;
    ScreenStack screens;
};

} // namespace minipong::app
