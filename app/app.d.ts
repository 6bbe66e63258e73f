declare global {
  namespace App {
    interface Error {
      /** Of the refusal behind it. */
      details?: Record<string, unknown>;
      /** Set where a page has worded the error by itself. */
      title?: string;
      offersSignIn?: boolean;
    }
    interface Locals {
      regionalLocale: string;
    }
    interface PageData {
      /** The page fills the window by itself, with no header or footer. */
      bare?: boolean;
    }
  }
}

export {};
