#include "minipong/screens/campaign.hpp"

#include "minipong/play/results.hpp"
#include "minipong/play/scorekeeper.hpp"
#include "minipong/settings/labels.hpp"

namespace minipong::screens {

storage::SharedSet loadOwnSet(app::Context& context, const Path& file) {
    Problems problems;
    storage::SharedSet levels;
    try {
        levels = app::loadSet(readFile(file), context.resources, problems);
    } catch (const FileError& error) {
        problems.fail(messageOf(error));
    }
    context.notices.add(problems);
    return levels;
}

storage::SharedSet campaignOf(app::Context& context) {
    return context.levels->isCampaign() ? context.levels : loadOwnSet(context, context.resources.campaign());
}

std::vector<storage::SharedSet> bonusRoundsOf(app::Context& context, const content::LevelSet& campaign) {
    const Path file = context.resources.bonusRounds();
    std::error_code unreadable;
    const storage::SharedSet all = exists(file, unreadable) ? loadOwnSet(context, file) : nullptr;
    const std::vector<game::LevelSpan> worlds = storage::worldsOf(campaign);
    const auto count = static_cast<int>(all ? std::min(all->set.levels.size(), worlds.size()) : 0);
    std::vector<storage::SharedSet> rounds;
    for (int world = 0; world < count; ++world) {
        // It is set in its world, and has that one's colours unless it brings its own.
        content::Chapter chapter = *campaign.chapterOf(worlds[world].first);
        chapter.place = campaign.placeOf(std::exchange(chapter.firstLevel, 0));
        chapter.palette = all->set.paletteOf(world) ? all->set.paletteOf(world) : chapter.palette;
        rounds.push_back(std::make_shared<const storage::NamedSet>(
            storage::NamedSet{storage::kCampaignId,
                              {campaign.title, {all->set.levels[world]}, {chapter}},
                              {storage::Course::Kind::bonusRound, world}}));
    }
    return rounds;
}

storage::SharedSet bossRushOf(const storage::SharedSet& whole) {
    storage::SharedSet rush = arranged(whole, {storage::Course::Kind::bossRush});
    return rush->set.levels.empty() ? nullptr : rush;
}

storage::Progress progressIn(app::Context& context, const storage::NamedSet& whole) {
    return {context.records, whole, storage::variantOf(context.configuration.of(game::kLevelSetMode).rules)};
}

Text bestLineFor(app::Context& context, const storage::NamedSet& levels) {
    const settings::Settings& settings = context.configuration.of(game::kLevelSetMode);
    const bool standard = storage::assistsIn(settings.rules, {settings.gameSpeed}).empty();
    const std::int64_t best =
        context.records.of(play::categoryOf(context.records, settings.rules, levels, standard)).bestScore;
    return best > 0 ? play::bestLine(game::kLevelSetMode, best) : Text();
}

Text timesLine(const storage::LevelResult& result, const game::Level& level) {
    return join(
        std::array{result.standard ? tr("Best {time}", clockTime(result.standard->seconds)) : Text(),
                   result.custom ? tr("Custom best {time}", clockTime(result.custom->seconds)) : Text(),
                   tr("{medal} {time}", settings::labelOf(game::Medal::gold),
                      clockTime(secondsFor(game::Medal::gold, level)))},
        kSeparator);
}

Text bonusLine(int medalsNeeded) {
    return medalsNeeded == 0 ? tr("The bonus round is open!")
                             : trn("{count} more medal in this world opens its bonus round",
                                   "{count} more medals in this world open its bonus round", medalsNeeded);
}

} // namespace minipong::screens
