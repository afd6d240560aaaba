#include "minipong/app/editor/editor_screens.hpp"

#include "minipong/app/set_library.hpp"

namespace minipong::app {

ui::EditorFolders editorFolders(const Context& context) {
    // With no folder for the player's data, the present one is better than not saving at all.
    const data::Path home = context.dataFolder.value_or(".");
    return {context.resources.levels(), playersLevelFolder(home), home / "drafts"};
}

bool passDownToEditor(Context& context, const SDL_Event& event) {
    if (event.type != SDL_QUIT && event.type != SDL_DROPFILE) {
        return false;
    }
    context.screens.pop();
    SDL_Event again = event;
    SDL_PushEvent(&again);
    return true;
}

} // namespace minipong::app
