#include "minipong/content/part_fields.hpp"
#include "minipong/content/part_format.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace minipong::content {
namespace {

template <typename Value>
Json writeField(const Value& value, const settings::Kind<Value>& kind) {
    return kind.write(value);
}

template <typename Value>
Json writeField(const std::optional<Value>& value, const settings::Kind<Value>& kind) {
    return value ? kind.write(*value) : Json();
}

template <typename Value>
Members allKeysOf(const Value& value) {
    Members members;
    visitKeys(value, [&](const char* key, const auto& field, auto makeKind) {
        members.emplace_back(key, toText(writeField(field, madeOnce(makeKind))));
    });
    return members;
}

template <typename Value>
Members unusualKeysOf(const Value& value) {
    static const Members kUsual = allKeysOf(Value{});
    Members members = allKeysOf(value);
    std::erase_if(members, [](const auto& member) { return std::ranges::contains(kUsual, member); });
    return members;
}

} // namespace

std::string sectionOf(const Members& members) {
    std::vector<std::string> texts;
    for (const auto& [key, value] : members) {
        texts.push_back(fmt::format("\"{}\": {}", key, value));
    }
    return fmt::format("{{ {} }}", fmt::join(texts, ", "));
}

Members membersOf(const game::PartPlan& part, const std::vector<game::PartPlan>& all) {
    Members members;
    if (!part.name.empty()) {
        members.emplace_back("name", toText(part.name));
    }
    if (part.parent != game::kNoPart) {
        members.emplace_back("on", toText(all[part.parent].name));
    }
    members.append_range(unusualKeysOf(part));
    if (part.copies != game::Copies{}) {
        members.emplace_back("copies", sectionOf(unusualKeysOf(part.copies)));
    }
    std::vector<std::string> motions;
    motions.reserve(part.motion.size());
    for (const game::Motion& motion : part.motion) {
        motions.push_back(sectionOf(unusualKeysOf(motion)));
    }
    if (!motions.empty()) {
        members.emplace_back("motion", fmt::format("[{}]", fmt::join(motions, ", ")));
    }
    return members;
}

Members membersOf(const game::BossPhase& phase) {
    return unusualKeysOf(phase);
}

} // namespace minipong::content
