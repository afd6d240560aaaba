#include "minipong/app/game_choice.hpp"

#include "minipong/base/json.hpp"

namespace minipong::app {

SharedSet loadSet(const Source& source, const platform::Resources& resources, Problems& problems) {
    const Path file = pathOf(source.name);
    std::error_code different;
    const bool isCampaign = equivalent(file, resources.campaign(), different);
    const std::string place = isCampaign ? storage::kCampaignId : resolvedPath(file).string();
    return std::make_shared<const NamedSet>(NamedSet{place, content::readLevelSet(source, problems)});
}

game::World createWorld(const GameChoice& choice, const game::Rules& rules, std::uint64_t seed) {
    return game::createWorld(rules, choice.seed.value_or(seed), levelsOf(choice.levels), choice.span);
}

} // namespace minipong::app
