#pragma once

#include "minipong/app/context.hpp"

namespace minipong::screens {

/// Hands events and time to the top screen, and draws it when its picture may have changed.
class MainLoop {
public:
    explicit MainLoop(app::Context& context);

    /// Runs until the last screen has closed.
    void run();

    /// One pass: the waiting events, `seconds` of time, and a frame if one is needed. Returns true if the
    /// picture is moving.
    bool runFrame(double seconds);

private:
    void handle(const SDL_Event& event);
    void handleWindow(const SDL_WindowEvent& event);
    void handlePointer(app::Pointer::Kind kind, int x, int y);
    void handleSignal(const platform::Signal& signal);
    void openDroppedFile(const Path& file);
    /// Carries out changes of screen and settings, and those that they bring about.
    void catchUp();
    /// Returns true if there were any.
    bool settleOnce();
    void applySettings();
    void applyTyping();
    void draw();

    app::Context* context_;
    settings::WindowSettings appliedWindow_;
    int appliedRevision_ = 0;
    std::optional<game::Mode> appliedMode_;
    bool isTyping_ = false;
    bool needsDrawing_ = true;
    double sinceScreenChange_ = 0;
};

} // namespace minipong::screens
