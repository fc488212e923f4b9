import { useEffect, useEffectEvent, useState } from "react";

const TYPING_PAUSE_MS = 250;

/** The text of a box that follows `value`, and hands what is typed to `commit` when the typing pauses. */
export function useTypedText(value: string, commit: (text: string) => void): [string, (text: string) => void] {
  const [text, setText] = useState(value);
  const [followed, setFollowed] = useState(value);
  if (followed !== value) {
    setFollowed(value);
    setText(value);
  }
  const onPause = useEffectEvent(() => commit(text));
  useEffect(() => {
    if (text === value) return;
    const timer = setTimeout(onPause, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text, value]);
  return [text, setText];
}
