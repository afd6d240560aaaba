#include "minipong/data/files.hpp"
#include "minipong/data/strings.hpp"

#include "support/catch.hpp"

#include <algorithm>
#include <map>

using namespace minipong;

TEST_CASE("Each layer includes only the layers before it, and only the libraries that it is meant to") {
    const std::vector<std::string> layers{"physics", "game",     "timeline", "data", "storage",
                                          "ui",      "platform", "view",     "app"};
    const std::map<std::string, std::string> firstLayerWith{
        {"<nlohmann", "data"}, {"<fmt", "data"},       {"<filesystem", "data"},
        {"<SDL", "platform"},  {"<SDL_ttf", "view"},   {"<SDL_image", "view"},
        {"<CLI", "app"},       {"<chrono", "storage"}, {"<random", "app"}};
    std::map<std::string, std::string> restricted = firstLayerWith;
    for (const std::string& layer : layers) {
        restricted["\"minipong/" + layer + "/"] = layer;
    }

    int includesSeen = 0;
    for (auto layer = layers.begin(); layer != layers.end(); ++layer) {
        for (const std::string& folder : {"src/" + *layer, "include/minipong/" + *layer}) {
            for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
                const std::string code = entry.is_regular_file() ? data::readFile(entry.path()).bytes : "";
                for (const auto& [header, firstLayer] : restricted) {
                    if (code.find("#include " + header) != std::string::npos) {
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
