#include "minipong/storage/top_ten.hpp"

#include "minipong/base/strings.hpp"
#include "minipong/base/utf8.hpp"
#include "minipong/settings/kinds.hpp"

namespace minipong::storage {

void TopTen::enter(const Placing& placing) {
    const auto known = std::ranges::find(placings_, placing.game, &Placing::game);
    if (known == placings_.end()) {
        placings_.push_back(placing);
    } else {
        known->date = placing.score > known->score ? placing.date : known->date;
        known->score = std::max(known->score, placing.score);
        known->level = std::max(known->level, placing.level);
        sign(placing.game, placing.player);
    }
    std::ranges::sort(placings_, {}, [](const Placing& each) { return std::pair(-each.score, each.game); });
    placings_.resize(std::min(placings_.size(), kLength));
}

void TopTen::sign(Time game, const Signature& player) {
    const auto known = std::ranges::find(placings_, game, &Placing::game);
    if (known != placings_.end() && player.givenAt > known->player.givenAt) {
        known->player = player;
    }
}

std::optional<int> TopTen::rankOf(Time game) const {
    const auto known = std::ranges::find(placings_, game, &Placing::game);
    return known == placings_.end() ? std::nullopt : std::optional<int>(known - placings_.begin());
}

std::string tidyName(std::string_view typed) {
    const std::string line = printable(typed);
    return std::string(trimmed(encode(decode(trimmed(line)).substr(0, kMaxNameLength))));
}

Json signatureToJson(const Signature& player) {
    return {{"name", player.name}, {"givenAt", timeToJson(player.givenAt)}};
}

Signature signatureFromJson(const Json& json) {
    return {tidyName(json.at("name").get<std::string>()), timeFromJson(json.at("givenAt"))};
}

Json topTenToJson(const TopTen& best) {
    Json list = Json::array();
    for (const Placing& placing : best.placings()) {
        list.push_back({{"game", timeToJson(placing.game)},
                        {"score", placing.score},
                        {"level", placing.level},
                        {"date", timeToJson(placing.date)},
                        {"player", signatureToJson(placing.player)}});
    }
    return list;
}

TopTen topTenFromJson(const Json& json) {
    const settings::Kind<double> score = settings::number({0, 1e15});
    const settings::Kind<int> level = settings::wholeNumber(0, std::numeric_limits<int>::max());
    TopTen best;
    for (const Json& entry : json.get_ref<const Json::array_t&>()) {
        Placing placing{.score = static_cast<std::int64_t>(score.read(entry.at("score")))};
        if (entry.contains("game")) {
            placing = {timeFromJson(entry["game"]), placing.score, level.read(entry.at("level")),
                       timeFromJson(entry.at("date")), signatureFromJson(entry.at("player"))};
        }
        best.enter(placing);
    }
    return best;
}

} // namespace minipong::storage
