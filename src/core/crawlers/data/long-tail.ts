import type { Message } from '../../text/message.ts';
import type { CatalogueEntry, Purpose } from '../types.ts';

// Facts from the ai.robots.txt project (https://github.com/ai-robots-txt/ai.robots.txt, MIT licence),
// August 2026. Each is "name|operator|obeys", and what is left out is unknown. Some
// purposes are model-labelled from that project's descriptions.

const TRAINING = [
  'AI2Bot|Ai2|yes',
  'Ai2Bot-Dolma|Ai2|yes',
  'Brightbot 1.0',
  'ChatGLM-Spider',
  'CloudVertexBot',
  'cohere-training-data-crawler',
  'Cotoyogi|ROIS|yes',
  'DeepSeekBot|DeepSeek|no',
  'FacebookBot|Meta/Facebook|yes',
  'Factset_spyderbot|Factset',
  'FriendlyCrawler||yes',
  'ICC-Crawler|NICT|yes',
  'imageSpider',
  'img2dataset|img2dataset',
  'ISSCyberRiskCrawler|ISS-Corporate|no',
  'Kangaroo Bot',
  'laion-huggingface-processor',
  'LAIONDownloader||no',
  'LCC',
  'Lightpanda',
  'Linguee Bot|Linguee|no',
  'netEstate Imprint Crawler|netEstate',
  'omgili|Webz.io|yes',
  'PanguBot',
  'SBIntuitionsBot|SB Intuitions|yes',
  'Sidetrade indexer bot|Sidetrade',
  'Spider',
  'TikTokSpider|ByteDance',
  'Timpibot|Timpi',
  'VelenPublicWebCrawler|Velen Crawler|yes',
  'Webzio-Extended',
];

const SEARCH = [
  'AddSearchBot',
  'amazon-kendra|Amazon|yes',
  'Andibot|Andi',
  'Anomura|Direqt|yes',
  'atlassian-bot|Atlassian|yes',
  'AzureAI-SearchBot',
  'Channel3Bot',
  'Cloudflare-AutoRAG|Cloudflare|yes',
  'ExaSearchBot|Exa',
  'LinkupBot',
  'YouBot|You|yes',
  'ZanistaBot',
];

const FETCHERS = [
  'AI2Bot-DeepResearchEval',
  'amazon-QBusiness',
  'bigsur.ai',
  'cohere-ai|Cohere',
  'GeistHaus-PageFetcher',
  'Gemini-Deep-Research',
  'Google-NotebookLM',
  'GoogleAgent-URLContext',
  'kagi-fetcher',
  'Kimi-User',
  'KlaviyoAIBot|Klaviyo|yes',
  'LinerBot',
  'NotebookLM',
  'PhindBot|phind',
  'Poggio-Citations',
  'QualifiedBot|Qualified',
  'Shap-User',
  'TongyiBot',
  'UseAI',
  'YiyanBot',
];

const AGENTS = [
  'AmazonBuyForMe|Amazon',
  'ChatGPT Agent|OpenAI|yes',
  'Claude-Code',
  'Code',
  'Cursor',
  'Devin|Devin AI|yes',
  'Google-Gemini-CLI',
  'GoogleAgent-Mariner|Google',
  'Manus-User',
  'NovaAct',
  'opencode',
  'Operator',
  'Trae',
  'TwinAgent',
];

const RESELLERS = [
  'AIWebIndex',
  'ApifyBot',
  'ApifyWebsiteContentCrawler',
  'Brightbot',
  'CragCrawler',
  'Crawlspace|Crawlspace|yes',
  'Diffbot|Diffbot',
  'FirecrawlAgent||yes',
  'HenkBot',
  'Mozilla-Tabstack|Mozilla|yes',
  'Querit-SearchBot',
  'QueritBot',
  'ShapBot|Parallel|yes',
  'TavilyBot',
  'Terra Cotta',
  'TerraCotta|Ceramic AI|yes',
];

const UNKNOWN_PURPOSE = [
  'AgentTimes|The Agent Times',
  'aiHitBot|aiHit|yes',
  'Aranet-SearchBot',
  'Awario|Awario',
  'bedrockbot|Amazon|yes',
  'BuddyBot|BuddyBotLearning',
  'Crawl4AI',
  'Datenbank Crawler|Datenbank',
  'Echobot Bot|Echobox',
  'EchoboxBot|Echobox',
  'Google-Firebase|Google',
  'iAskBot',
  'iaskspider',
  'ImagesiftBot|ImageSift|yes',
  'KunatoCrawler',
  'MyCentralAIScraperBot',
  'NagetBot',
  'newsai',
  'omgilibot|Webz.io|yes',
  'Panscient|Panscient|yes',
  'panscient.com|Panscient|yes',
  'Poseidon Research Crawler|Poseidon Research',
  'QuillBot|Quillbot',
  'quillbot.com|Quillbot',
  'Reflectionbot|Reflection',
  'Thinkbot|Thinkbot|no',
  'WARDBot|WEBSPARK',
  'wpbot|QuantumCloud',
  'WRTNBot',
  'YaK|Meltwater',
];

function entries(rows: string[], purpose: Purpose, note?: Message): CatalogueEntry[] {
  return rows.map((row) => {
    const [name = '', operator, obeys] = row.split('|');
    return {
      name,
      purpose,
      note,
      operator: operator || undefined,
      reading: operator === 'Google' ? 'google' : 'standard',
      obeys: obeys === 'yes' || obeys === 'no' ? obeys : undefined,
      secondHand: true,
      fromList: true,
    };
  });
}

export const longTail: CatalogueEntry[] = [
  ...entries(TRAINING, 'ai-training'),
  ...entries(SEARCH, 'ai-search'),
  ...entries(FETCHERS, 'user-fetch'),
  ...entries(AGENTS, 'user-fetch', 'It is an agent that browses for its user.'),
  ...entries(RESELLERS, 'ai-other', 'It collects pages to supply to others.'),
  ...entries(UNKNOWN_PURPOSE, 'ai-other', 'Its purpose is not known.'),
  ...entries(['Bravebot'], 'ai-other', 'Whether Brave uses this name is unconfirmed.'),
];
