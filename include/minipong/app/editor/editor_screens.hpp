#pragma once

#include "minipong/app/context.hpp"
#include "minipong/ui/editor/document.hpp"
#include "minipong/ui/editor/project.hpp"
#include "minipong/ui/editor/set_file.hpp"

/// What the level editor's own screens share.
namespace minipong::app {

ui::EditorFolders editorFolders(const Context& context);

/// Plays the document's present level, and keeps no records.
std::unique_ptr<Screen> testPlayScreen(Context& context, const ui::Document& document);

/// Changes the document when it closes, and keeps a draft until then.
std::unique_ptr<Screen> detailsScreen(Context& context, ui::Project& project);

/// For a screen above the editor: if the event would close the editor too, closes this screen and passes
/// the event on, so that the editor can ask about unsaved work. Returns true if it did.
bool passDownToEditor(Context& context, const SDL_Event& event);

} // namespace minipong::app
