(ns idioms
  (:import (java.io File FileInputStream)))

(defn condition [^String text]
  (when text (println text))
  (.length text))

(defn missing-branch [number]
  (.length ^String (cond (pos? number) "more" :else "less")))

(defn destructured [[^String first-name] {:keys [size]}]
  (+ (.length first-name) (dec size)))

(defn closed [^File file]
  (with-open [input (FileInputStream. file)]
    (.read input)))

(defn unclosed [^File file] (.read (FileInputStream. file))) ; expect: resource-leak

(defn parent [^File file]
  (.length (.getParent file))) ; expect: null-dereference
