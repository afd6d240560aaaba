#include "minipong/base/files.hpp"
#include "minipong/base/strings.hpp"

#include "support/catch.hpp"

#include <algorithm>
#include <map>

using namespace minipong;

TEST_CASE("Each folder includes only the folders before it, and only the libraries that it is meant to") {
    const std::vector<std::string> layers{"base",    "physics", "game",     "timeline", "settings",
                                          "content", "storage", "platform", "render",   "gui",
                                          "app",     "play",    "editor",   "screens",  "cli"};
    const std::map<std::string, std::string> firstLayerWith{{"<SDL", "platform"},     {"<SDL_ttf", "render"},
                                                            {"<SDL_image", "render"}, {"<CLI", "cli"},
                                                            {"<chrono", "storage"},   {"<random", "app"}};
    std::map<std::string, std::string> restricted = firstLayerWith;
    for (const std::string& layer : layers) {
        restricted["\"minipong/" + layer + "/"] = layer;
    }

    int includesSeen = 0;
    for (auto layer = layers.begin(); layer != layers.end(); ++layer) {
        for (const std::string& folder : {"src/" + *layer, "include/minipong/" + *layer}) {
            for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
                const std::string code = entry.is_regular_file() ? readFile(entry.path()).bytes : "";
                for (const auto& [header, firstLayer] : restricted) {
                    if (code.contains("#include " + header)) {
                        CAPTURE(entry.path(), header);
                        CHECK(std::ranges::find(layers, firstLayer) <= layer);
                        ++includesSeen;
                    }
                }
            }
        }
    }
    CHECK(includesSeen > 100);
}
