#include "minipong/screens/mode_menu.hpp"
#include "minipong/screens/presets.hpp"
#include "minipong/screens/screens.hpp"

namespace minipong::screens {
namespace {

/// The smaller modes, and then the presets.
class ClassicsScreen : public ModeMenu {
public:
    explicit ClassicsScreen(app::Context& context) : ModeMenu(context) {
        std::ranges::copy_if(game::allModes(), std::back_inserter(modes_),
                             [](game::Mode mode) { return mode->isClassic; });
        for (const Path& file : context.configuration.presets()) {
            presets_.push_back(presetAt(file));
        }
        makeItems();
        const auto shown = std::ranges::find(modes_, context.mode);
        menu().select(shown == modes_.end() ? 0 : static_cast<int>(shown - modes_.begin()));
    }

    void refresh() override {
        makeItems();
        showSelected();
    }

    bool advance(double seconds) override {
        followSelection();
        demo().advance(seconds);
        return true;
    }

private:
    gui::Widget build(const gui::Page& page) override {
        gui::Widgets rows;
        for (int index = 0; index < menu().size(); ++index) {
            if (index == std::ssize(modes_)) {
                rows.push_back(groupHeading(page, tr("PRESETS")));
            }
            rows.push_back(menuRow(page, menu(), index,
                                   index < std::ssize(modes_)
                                       ? gui::TextStyle{26, gui::Weight::semiBold, page.look().text}
                                       : page.item()));
        }
        const Preset* preset = shownPreset();
        const gui::Widget picture =
            preset == nullptr ? modePreview(page)
                              : preview(page, demo().frame(), demo().set(),
                                        blurb(page, preset->blurb, preset->file.filename().string()),
                                        &presetSettings_.look);
        return framed(page, tr("Classics"),
                      withDetails(page, scrolled(page, menu().scroll(), gui::column(rows, 4)), 440, picture),
                      hintsFor(true));
    }

    /// Null on a mode.
    const Preset* shownPreset() {
        return shown_ < std::ssize(modes_) ? nullptr : &presets_[shown_ - modes_.size()];
    }

    void makeItems() {
        std::vector<gui::MenuItem> items;
        items.reserve(modes_.size() + presets_.size());
        for (const game::Mode mode : modes_) {
            items.push_back(modeItem(mode));
        }
        for (const Preset& preset : presets_) {
            items.push_back({.label = preset.name, .activate = [this, &preset] { start(preset.file); }});
        }
        menu().setItems(std::move(items));
    }

    void showSelected() {
        shown_ = menu().selected();
        if (const Preset* preset = shownPreset()) {
            presetSettings_ = context().configuration.settingsOfPreset(preset->file);
            demo().show(presetSettings_.rules, context().levels, context().nextSeed());
        } else {
            show(modes_[shown_]);
        }
    }

    void followSelection() {
        if (shown_ != menu().selected()) {
            showSelected();
        }
    }

    void start(const Path& preset) {
        // A click selects and starts within one frame.
        followSelection();
        startGame(context(), {presetSettings_.rules.mode, context().levels}, preset);
    }

    std::vector<game::Mode> modes_;
    std::vector<Preset> presets_;
    int shown_ = 0;
    settings::Settings presetSettings_;
};

} // namespace

std::unique_ptr<app::Screen> classicsScreen(app::Context& context) {
    return std::make_unique<ClassicsScreen>(context);
}

} // namespace minipong::screens
