#include "minipong/storage/play_log.hpp"
#include "minipong/storage/records.hpp"

#include "support/catch.hpp"
#include "support/levels.hpp"
#include "support/loaded.hpp"

#include <sys/wait.h>
#include <unistd.h>

using namespace minipong;
using game::Mode;
using storage::Records;
using test::messagesOf;

namespace {

storage::Category categoryOf(const std::string& levelSet) {
    return {game::kBreakout, levelSet, "normal"};
}

void submit(Records& records, const storage::Category& category, const storage::Record& result,
            Problems& problems) {
    records.note(category, result);
    records.takeUnsaved().value().save(problems);
}

std::int64_t storedScore(const test::Scratch& folder, Problems& problems) {
    return Records(folder.folder(), problems).of(categoryOf("a")).bestScore;
}

} // namespace

TEST_CASE("Records in two level sets and in Pong all survive a restart, and only better ones count") {
    const test::Scratch folder;
    Problems problems;
    const storage::Category pong{game::kPong, "", "owl"};
    Records records(folder / "new", problems);
    submit(records, categoryOf("a"), {500, 3, {{"x", {40.5, game::Medal::gold}}, {"y", {60}}}}, problems);
    submit(records, categoryOf("b"), {700}, problems);
    submit(records, pong, {12}, problems);
    submit(records, categoryOf("a"), {100, 2, {{"x", {50}}, {"y", {55}}}}, problems);

    const Records restarted(folder / "new", problems);
    CHECK(restarted.of(categoryOf("a")) ==
          storage::Record{500, 3, {{"x", {40.5, game::Medal::gold}}, {"y", {55}}}});
    CHECK(restarted.of(categoryOf("b")).bestScore == 700);
    CHECK(restarted.of(pong).bestScore == 12);
    CHECK(restarted.levelsReached("a") == 3);
    CHECK(messagesOf(problems) == "");
}

TEST_CASE("Changed rules or a slowed game are kept apart; colours, keys and difficulty are standard") {
    const auto isStandard = [](const std::string& assignment, Mode mode = game::kBreakout) {
        const settings::Settings settings = test::Loaded("{}", {assignment}).of(mode);
        return storage::assistsIn(settings.rules, {settings.gameSpeed}).empty();
    };
    CHECK(isStandard("view.ball.color=red"));
    CHECK(isStandard("control.player.left=a"));
    CHECK(isStandard("game.difficulty=hard"));
    CHECK_FALSE(isStandard("model.paddle.width=400"));
    CHECK_FALSE(isStandard("game.speed=0.5"));
    CHECK(isStandard("game.pointsToWin=3"));
    CHECK_FALSE(isStandard("game.pointsToWin=3", game::kPong));
    CHECK(isStandard("game.lives=9", game::kPong));
    CHECK_FALSE(isStandard("game.lives=9"));
}

TEST_CASE("A damaged file is kept aside, the previous one is used, and the player is told") {
    const test::Scratch folder;
    Problems problems;
    Records records(folder.folder(), problems);
    submit(records, categoryOf("a"), {100}, problems);
    submit(records, categoryOf("a"), {200}, problems);
    const std::string whole = folder.read("records.json");
    const std::string damaged = GENERATE_COPY(as<std::string>(), "", whole.substr(0, whole.size() / 2),
                                              "\x01garbage", R"({"format": 1, "records": 5})",
                                              std::string(whole).replace(whole.find("200"), 3, "-20"));
    folder.write("records.json", damaged);

    CHECK(storedScore(folder, problems) == 100);
    CHECK_THAT(messagesOf(problems), mentions("was damaged, so the previous one is used"));
    CHECK(folder.read("records.json.damaged") == damaged);

    Problems later;
    CHECK(storedScore(folder, later) == 100);
    CHECK(messagesOf(later) == "");
}

TEST_CASE("A file from a newer version is left untouched") {
    const test::Scratch folder;
    const std::string newer = R"({"format": 99, "boards": {}})";
    folder.write("records.json", newer);
    Problems problems;
    Records records(folder.folder(), problems);
    submit(records, categoryOf("a"), {100}, problems);
    CHECK_THAT(messagesOf(problems), mentions("newer version"));
    CHECK(folder.read("records.json") == newer);
    CHECK(records.of(categoryOf("a")).bestScore == 100);
}

TEST_CASE("A folder that cannot be written gives a message, and the record holds until the game closes") {
    const test::Scratch folder;
    Problems problems;
    Records records(folder.write("a file", "") / "below", problems);
    submit(records, categoryOf("a"), {100}, problems);
    CHECK_THAT(messagesOf(problems), mentions("cannot be written"));
    CHECK(records.of(categoryOf("a")).bestScore == 100);
}

TEST_CASE("Two copies running at once lose no records") {
    constexpr int kEach = 20;
    const test::Scratch folder;
    Problems problems;
    Records records(folder.folder(), problems);
    const pid_t child = fork();
    for (int index = 0; index < kEach; ++index) {
        submit(records, categoryOf((child == 0 ? "child" : "parent") + std::to_string(index)), {1}, problems);
    }
    if (child == 0) {
        _exit(0);
    }
    waitpid(child, nullptr, 0);

    const Records both(folder.folder(), problems);
    for (int index = 0; index < kEach; ++index) {
        CHECK(both.of(categoryOf("child" + std::to_string(index))).bestScore == 1);
        CHECK(both.of(categoryOf("parent" + std::to_string(index))).bestScore == 1);
    }
}

TEST_CASE("A set is known again when it is moved, reordered or edited, but not by its name alone") {
    const test::Scratch folder;
    Problems problems;
    const game::Level first = test::levelOf({"d"});
    const game::Level second = test::levelOf({"ee"});
    const game::Level other = test::levelOf({"ccc"});
    const std::string here = folder.write("a/My levels.json", "");
    const std::string there = folder.write("b/My levels.json", "");
    const storage::NamedSet original{here, {"Mine", {first, second}}};
    Records records(folder.folder(), problems);
    const std::string id = records.enrol(original);
    submit(records, categoryOf(id), {100, 2, {{original.keyOf(0), {5, game::Medal::gold}}}}, problems);
    const Records later(folder.folder(), problems);

    CHECK(later.sets().idOf({there, {"Renamed", {second, first}}}) == id);
    CHECK(later.sets().idOf({here, {"Mine", {other}}}) == id);
    CHECK(later.sets().idOf({here, {"Renamed", {other, first}}}) == id);
    CHECK(later.sets().idOf({here, {"Another", {other}}}) != id);
    CHECK(later.sets().idOf({there, {"Mine", {other}}}) != id);
    CHECK(later.sets().idOf({there, {"Mine", {other, first}}}) != id);
    std::filesystem::remove(here);
    CHECK(later.sets().idOf({there, {"Mine", {other, first}}}) == id);

    game::Level retitled = first;
    retitled.title = "New name";
    const storage::NamedSet reordered{here, {"Mine", {other, second, retitled}}};
    CHECK(later.of(categoryOf(id)).timeOf(reordered, 0) == nullptr);
    CHECK(later.of(categoryOf(id)).timeOf(reordered, 2) != nullptr);
}

TEST_CASE("A level's key stays what records have stored") {
    game::Level level = test::levelOf({"d.c", "..."}, {"+"});
    CHECK(storage::NamedSet{"", {"", {level}}}.keyOf(0) == "f68aebc4237aa513");
    level.rules.pickupSpeed = 2.2;
    CHECK(storage::NamedSet{"", {"", {level}}}.keyOf(0) == "0512e4da8522cb91");
}

TEST_CASE("Two copies of a set share their records, and each keeps them when one is edited") {
    const test::Scratch folder;
    Problems problems;
    const storage::NamedSet download{folder.write("a/set.json", ""),
                                     {"Mine", {test::levelOf({"d"}), test::levelOf({"e"})}}};
    storage::NamedSet copy{folder.write("b/set.json", ""), download.set};
    Records records(folder.folder(), problems);
    const std::string id = records.enrol(download);
    records.follow(copy);
    REQUIRE(records.enrol(copy) == id);
    records.note(
        categoryOf(id),
        {100, 3, {{copy.keyOf(0), {5, game::Medal::gold}}, {copy.keyOf(1), {5, game::Medal::gold}}}});

    copy.set.levels[1] = test::levelOf({"ff"});
    records.follow(copy);
    submit(records, categoryOf(records.enrol(copy)), {900}, problems);

    const Records later(folder.folder(), problems);
    CHECK(later.sets().idOf(download) == id);
    CHECK(later.of(categoryOf(id)).bestScore == 100);
    CHECK(later.medalCount(categoryOf(id), game::Medal::gold) == 2);
    CHECK(later.of(categoryOf(later.sets().idOf(copy))).timeOf(copy, 0) != nullptr);
    CHECK(later.medalCount(categoryOf(later.sets().idOf(copy)), game::Medal::gold) == 1);
}

TEST_CASE("A copy of the game sees the records that another has set since") {
    const test::Scratch folder;
    Problems problems;
    Records idle(folder.folder(), problems);
    Records busy(folder.folder(), problems);
    submit(busy, categoryOf("a"), {100}, problems);
    idle.reload();
    CHECK(idle.of(categoryOf("a")).bestScore == 100);
}
