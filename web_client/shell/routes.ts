import type { ComponentType } from "preact";
import GamePage from "../pages/game/GamePage";
import HomePage from "../pages/home/HomePage";
import { lazy } from "./lazy";
import { match } from "./router";

type Params = Record<string, string>;

const PuzzlesPage = lazy(() => import("../pages/puzzles/PuzzlesPage"));

/** A page gets its pattern's `:names` as props. Only the way to a first board is not lazy. */
const ROUTES = {
  "/": HomePage,
  "/game/:id": GamePage,
  "/offline/:id": lazy(() => import("../pages/offline/OfflineGamePage")),
  "/games": lazy(() => import("../pages/profile/MyGamesPage")),
  "/inbox": lazy(() => import("../pages/inbox/InboxPage")),
  "/account": lazy(() => import("../pages/account/AccountPage")),
  "/moderation": lazy(() => import("../pages/moderation/ModerationPage")),
  "/signin": lazy(() => import("../pages/account/SignInPage")),
  "/player/:name": lazy(() => import("../pages/profile/ProfilePage")),
  "/leaderboard": lazy(() => import("../pages/leaderboard/LeaderboardPage")),
  "/tournaments": lazy(() => import("../pages/tournaments/TournamentsPage")),
  "/tournament/:id": lazy(() => import("../pages/tournaments/TournamentPage")),
  "/replay/:id": lazy(() => import("../pages/replay/ReplayPage")),
  "/analysis": lazy(() => import("../pages/analysis/AnalysisPage")),
  "/explorer": lazy(() => import("../pages/analysis/ExplorerPage")),
  "/archive": lazy(() => import("../pages/archive/ArchivePage")),
  "/import": lazy(() => import("../pages/import/ImportPage")),
  "/puzzles": PuzzlesPage,
  "/puzzles/:id": PuzzlesPage,
  "/puzzles/daily/:daily": PuzzlesPage,
  "/learn": lazy(() => import("../pages/learn/LearnPage")),
  "/learn/solution": lazy(() => import("../pages/learn/SolutionPage")),
  "/learn/:lesson": lazy(() => import("../pages/learn/LessonPage")),
  "/rules/:variant": lazy(() => import("../pages/learn/RulesPage")),
};

export function findPage(pathname: string): { Page: ComponentType<Params>; params: Params } | null {
  for (const [pattern, Page] of Object.entries(ROUTES)) {
    const params = match(pattern, pathname);
    if (params) return { Page: Page as ComponentType<Params>, params };
  }
  return null;
}
