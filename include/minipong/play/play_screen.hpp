#pragma once

#include "minipong/gui/dialog.hpp"
#include "minipong/gui/fire_guard.hpp"
#include "minipong/play/play_picture.hpp"
#include "minipong/play/player_controls.hpp"
#include "minipong/play/playthrough.hpp"

#include <cstdint>

namespace minipong::play {

/// A game that a person plays, with its pause and its results. What its dialogues offer is left to the kind
/// of game.
class PlayScreen : public app::Screen {
public:
    PlayScreen(app::Context& context, Playthrough play);

    void refresh() override;
    void onSignal(const platform::Signal& signal) override;
    void onPointer(const app::Pointer& pointer) override;
    void onFocusLost() override;
    void onLeave() override;
    bool advance(double seconds) override;
    void draw(const gui::Page& page) override;
    const game::World* world() const override { return &now(); }

protected:
    /// Those between "Resume" and the way out.
    virtual std::vector<gui::MenuItem> pauseItems() = 0;
    virtual gui::Dialog levelClearDialog();
    virtual gui::Dialog gameOverDialog() = 0;
    virtual Text leaveLabel() const = 0;
    virtual std::vector<gui::Hint> sideHints() const;

    app::Context& context() const { return *context_; }
    Playthrough& play() { return play_; }
    const game::World& now() const { return play_.world(); }
    gui::MenuItem leaveItem();
    gui::MenuItem nextLevelItem();
    /// Goes on from a level that is clear.
    void nextLevel();
    /// Between the levels of a run. It goes on once nothing is left to choose.
    void choose(game::Choice choice);
    bool showsResult() const { return state_ == State::result && dialog_; }
    /// Opens a screen after which the result may have something new to say.
    void openOverResult(std::unique_ptr<app::Screen> screen);
    /// Goes on with a game that was under way, after a countdown if a ball is in play.
    void resume();
    /// This game stays among the saved games, unless it is over.
    void restart(game::LevelSpan span);
    virtual void startOver();

private:
    enum class State : std::uint8_t { playing, countdown, paused, asking, result };

    bool isLive() const { return state_ == State::playing || state_ == State::countdown; }
    bool isHalted() const { return state_ == State::paused || state_ == State::asking; }
    /// The player may be in an editor, watching the field change, so no menu should cover it.
    bool isBeingEdited() const;
    bool hasCaptions() const;
    bool endsWithCaptions() const { return hasCaptions() && now().outcome != game::Outcome::playing; }

    void fitDevices();
    void enter(State state);
    void playOn(double seconds);
    void countDown(double secondsBefore);
    void pause();
    /// A pause that the player has not asked for.
    void interrupt();
    void askAboutEdits();
    /// Returns true if the picture moves.
    bool showResult(double secondsBefore);
    /// The tutorial's one button: it starts a game that is not running, and stops one that is.
    void pressCaptionButton();

    app::Context* context_;
    PlayerControls controls_;
    Playthrough play_;
    State state_ = State::playing;
    double stateSeconds_ = 0;
    std::optional<gui::Dialog> dialog_;
    gui::FireGuard guard_;
    bool isResultStale_ = false;
    bool wantsNextLevel_ = false;
    bool rewinding_ = false;
    int reloadsSeen_; ///< When the player last did something here.
};

} // namespace minipong::play
