/** Unlike `file.text()`, it heeds the byte order mark of Notepad's and Excel's UTF-16. */
export const readText = (file: File, encoding?: string): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    // Line ends are normalized as a textarea does with its value.
    reader.onload = () => resolve((reader.result as string).replace(/\r\n?/g, '\n'));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file, encoding);
  });
