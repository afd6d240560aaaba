#include "minipong/settings/rule_edits.hpp"

#include "minipong/settings/consistency.hpp"
#include "minipong/settings/declaration.hpp"

namespace minipong::settings {
namespace {

/// Stands for the perk book, which is no setting.
constexpr const char* kPerkBookPath = "perks.json";

} // namespace

std::vector<RuleEdit> editsBetween(const game::Rules& before, const game::Rules& after) {
    if (before == after) {
        return {};
    }
    Settings oldSettings{.rules = before};
    Settings newSettings{.rules = after};
    const Declaration oldValues(oldSettings, Extent::rulesOnly);
    const Declaration newValues(newSettings, Extent::rulesOnly);
    const auto textOf = [](const Json& value) { return value.is_null() ? "" : excerptOf(value); };

    std::vector<RuleEdit> edits;
    for (const Setting& setting : oldValues.all()) {
        if (!setting.isRule) {
            continue;
        }
        const Json was = setting.get();
        if (const Json is = newValues.at(setting.path).get(); is != was) {
            edits.push_back({setting.path, textOf(was), textOf(is)});
        }
    }
    if (before.perkBook != after.perkBook) {
        const auto versionOf = [](const game::PerkBook& book) {
            return book.isEmpty() ? "" : book->fingerprint.substr(0, 6);
        };
        edits.push_back({kPerkBookPath, versionOf(before.perkBook), versionOf(after.perkBook)});
    }
    return edits;
}

game::Rules withEdits(const game::Rules& rules, const std::vector<RuleEdit>& edits, const game::Rules& source,
                      Problems& problems) {
    if (edits.empty()) {
        return rules;
    }
    Settings edited{.rules = rules};
    Settings given{.rules = source};
    const Declaration target(edited);
    const Declaration values(given);
    for (const RuleEdit& edit : edits) {
        if (edit.path == kPerkBookPath) {
            edited.rules.perkBook = source.perkBook;
        } else if (const Json value = values.at(edit.path).get(); value.is_null()) {
            target.at(edit.path).reset();
        } else {
            target.at(edit.path).set(value);
        }
    }
    // Listed balls are complete as they are, and setting them or the count would add to them or drop them.
    if (rules.ball.list == source.ball.list || std::ranges::contains(edits, "model.balls", &RuleEdit::path)) {
        edited.rules.ball.list = source.ball.list;
    }

    Problems conflicts;
    makeConsistent(edited, conflicts);
    for (const Problem& conflict : conflicts.all()) {
        if (conflict.severity == Severity::error) {
            problems.add(conflict);
        }
    }
    return conflicts.hasErrors() ? rules : edited.rules;
}

} // namespace minipong::settings
