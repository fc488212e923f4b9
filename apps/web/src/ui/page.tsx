import type { ReactNode } from "react";
import { Link } from "wouter";
import logo from "./logo.svg";
import styles from "./page.module.css";
import { ThemeMenu } from "./theme-menu.tsx";

/** The product's mark. It leads to the list of incidents, unless the reader came by a share and cannot see that. */
export function Brand({ linked = true }: { linked?: boolean }): ReactNode {
  const mark = (
    <>
      <img src={logo} alt="" width={20} height={20} /> klogline
    </>
  );
  if (!linked) return <span className={styles.brand}>{mark}</span>;
  return (
    <Link href="/" className={styles.brand}>
      {mark}
    </Link>
  );
}

/** The frame of every page but the incident screen. Its content is a flex column that scrolls. */
export function Page({ linked, children }: { linked?: boolean; children: ReactNode }): ReactNode {
  return (
    <div className={styles.page}>
      <header className={styles.header}>
        <Brand linked={linked} />
        <ThemeMenu />
      </header>
      <main className={styles.main}>{children}</main>
    </div>
  );
}
