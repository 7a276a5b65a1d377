import { type ReactElement, useState } from "react";
import type { Actions, Notice } from "../state/use-workspace.ts";
import { Gallery } from "./gallery.tsx";
import { IconButton } from "./icons.tsx";
import { NoticeBar } from "./notice-bar.tsx";
import { chooseTheme, currentTheme } from "./theme.ts";

interface MastheadProps {
  notice: Notice | null;
  actions: Actions;
  onShare(): void;
}

export function Masthead({ notice, actions, onShare }: MastheadProps): ReactElement {
  const [showsGallery, setShowsGallery] = useState(false);
  const [theme, setTheme] = useState(currentTheme);
  const toggleTheme = (): void => {
    chooseTheme(currentTheme() === "dark" ? "light" : "dark");
    setTheme(currentTheme());
  };
  return (
    <header className="masthead">
      <h1>
        <img src="./favicon.svg" alt="" width={28} height={28} />
        cuecard <span>playground</span>
      </h1>
      <p>Prompts as files, with every character traced. All of it runs in your browser.</p>
      <NoticeBar notice={notice} notify={actions.notify} />
      <IconButton
        icon={theme === "dark" ? "sun" : "moon"}
        label={`Switch to the ${theme === "dark" ? "light" : "dark"} theme`}
        onClick={toggleTheme}
      />
      <button type="button" onClick={() => setShowsGallery(true)}>
        Examples
      </button>
      <button type="button" className="primary" onClick={onShare}>
        Share
      </button>
      {showsGallery && <Gallery actions={actions} onClose={() => setShowsGallery(false)} />}
    </header>
  );
}
